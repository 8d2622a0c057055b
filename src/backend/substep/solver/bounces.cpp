#include "bounces.hpp"

#include "collision/manifolds.hpp"

#include <algorithm>
#include <numeric>

namespace sinew::substep {
namespace {

/// A light body between two heavy ones would go to and fro for ever. What is left after this does not bounce.
constexpr std::uint8_t most_bounces_of_a_pair = 4;
constexpr int most_passes = 20;

} // namespace

Bounces::Side::Side(const BodyRecord& record, float inverse_mass_scale)
    : linear(Vec3::sZero()), angular(Vec3::sZero()) {
    if (!record.is_dynamic) return;
    const JPH::MotionProperties& motion = *record.body->GetMotionProperties();
    linear = motion.GetLinearVelocity();
    angular = motion.GetAngularVelocity();
    inverse_mass = motion.LockTranslation(Vec3::sReplicate(motion.GetInverseMass() * inverse_mass_scale));
    inverse_inertia = record.body->GetInverseInertia() * inverse_mass_scale;
}

void Bounces::Side::push(Vec3Arg impulse, Vec3Arg lever) {
    linear += inverse_mass * impulse;
    angular += inverse_inertia.Multiply3x3(lever.Cross(impulse));
}

Vec3 Bounces::velocity_at(const Point& point, const Side& a, const Side& b) {
    return b.linear + b.angular.Cross(point.lever_b) + point.ground_velocity - a.linear -
           a.angular.Cross(point.lever_a);
}

Vec3 Bounces::gravity_on(const BodyRecord& body) const {
    // What has been held up until now has not been falling.
    if (!body.is_dynamic || body.first_joint != none || bodies_->awake[body.slot].is_held) return Vec3::sZero();
    const JPH::MotionProperties& motion = *body.body->GetMotionProperties();
    return motion.LockTranslation(to_jolt(physics_->gravity) * motion.GetGravityFactor());
}

void Bounces::run(BodyTable& bodies, std::span<Pair* const> touching, const PhysicsSettings& physics, float dt,
                  float h) {
    queue_.clear();
    for (std::uint32_t number = 0; number < touching.size(); ++number) {
        if (touching[number]->may_bounce) queue_.push_back(number);
    }
    dt_ = dt;
    h_ = h;
    work_off_queue(bodies, touching, physics);
}

void Bounces::strike(BodyTable& bodies, std::span<Pair* const> touching, const PhysicsSettings& physics) {
    queue_.resize(touching.size());
    std::iota(queue_.begin(), queue_.end(), 0U);
    for (Pair* pair : touching) pair->may_bounce = true;
    dt_ = h_ = 0;
    work_off_queue(bodies, touching, physics);
}

void Bounces::work_off_queue(BodyTable& bodies, std::span<Pair* const> touching, const PhysicsSettings& physics) {
    if (queue_.empty()) return;
    bodies_ = &bodies;
    touching_ = touching;
    physics_ = &physics;
    graph_.build(bodies, touching,
                 [](const Pair& pair) { return std::ranges::any_of(pair.manifolds(), &Manifold::pushes); });
    bounce_counts_.assign(touching.size(), 0);
    // The queue grows while it is read.
    for (std::size_t next = 0; next < queue_.size(); ++next) { // NOLINT(modernize-loop-convert)
        const std::uint32_t number = queue_[next];
        touching[number]->may_bounce = false;
        if (bounce(number)) ++bounce_counts_[number];
    }
}

std::optional<float> Bounces::collect_points(const Pair& pair, const BodyRecord& a, const BodyRecord& b) {
    std::optional<float> first_touch;
    for (Manifold& manifold : pair.manifolds()) {
        if (!manifold.pushes()) continue;
        const Vec3 normal = manifold.normal.xyz();
        for (const Quad& point : manifold.used_points()) {
            const Vec3 lever_b = point.xyz() - manifold.apart.xyz();
            const float approach = -relative_velocity(*a.body, *b.body, manifold, point.xyz()).Dot(normal);
            // The last relaxing pass already looks a substep into the next step.
            const float reach = std::max(approach, 0.0F) * (dt_ + 2 * h_);
            const bool is_strike = dt_ == 0;
            if (!is_strike && point.w > reach + touching_share * a.thickness) continue;
            const bool bounces = manifold.restitution > 0 && approach > physics_->min_bounce_speed;
            if (bounces || (is_strike && approach > 0)) {
                // An overlap shows how long ago it touched only if it has just come about.
                const float earliest = (manifold.flags & Manifold::Fresh) != 0 ? -dt_ : 0;
                first_touch = std::min(first_touch.value_or(dt_), std::max(point.w / approach, earliest));
            }
            const Vec3 ground = b.is_dynamic ? Vec3::sZero() : b.body->GetPointVelocityCOM(lever_b);
            points_.push_back({&manifold, normal, point.xyz(), lever_b, ground + manifold.surface_velocity.xyz(),
                               is_strike && !bounces ? 0 : manifold.restitution});
        }
    }
    return first_touch;
}

bool Bounces::bounce(std::uint32_t number) {
    const Pair& pair = *touching_[number];
    const BodyRecord& first = (*bodies_)[pair.first->a];
    const BodyRecord& second = (*bodies_)[pair.other_than(pair.first->a)];
    if (!first.is_awake() || (second.is_dynamic && !second.is_awake())) return false;
    points_.clear();
    std::optional<float> time = collect_points(pair, first, second);
    if (!time) return false;
    if (!second.is_dynamic) {
        // Ground that is made of several bodies is met all at once.
        graph_.for_each_pair(first.slot, [&](std::uint32_t other) {
            const BodyRecord& ground = (*bodies_)[touching_[other]->other_than(pair.first->a)];
            if (other != number && !ground.is_dynamic) collect_points(*touching_[other], first, ground);
        });
    }
    // A bounce that an earlier one sets off happens at its time, or when the gap has closed.
    for (const BodyRecord* body : {&first, &second}) {
        if (!body->is_dynamic || !bodies_->awake[body->slot].has_bounced) continue;
        time = std::min(bodies_->awake[body->slot].head_start.w + std::max(*time, 0.0F), dt_);
    }

    Side a(first, pair.first->inverse_mass_scale_a);
    Side b(second, pair.first->rolling_torque.w);
    // Velocities lag positions by half a substep. With those of the moment of the touch, a bounce keeps its energy.
    const Vec3 fall_a = gravity_on(first) * (*time + h_ / 2);
    const Vec3 fall_b = gravity_on(second) * (*time + h_ / 2);
    a.linear += fall_a;
    b.linear += fall_b;
    compress(a, b);
    expand(a, b);
    for (const Point& point : points_) {
        point.manifold->impulse = point.manifold->impulse.all() + Vec4(point.total, point.total.Dot(point.normal));
        point.manifold->let_slide();
    }
    finish(first, a.linear - fall_a, a.angular, *time, number);
    if (second.is_dynamic) finish(second, b.linear - fall_b, b.angular, *time, number);
    return true;
}

void Bounces::rub(Point& point, Side& a, Side& b) const {
    if (point.manifold->dynamic_friction == 0) return;
    const Vec3 velocity = velocity_at(point, a, b);
    const Vec3 slip = velocity - point.normal * velocity.Dot(point.normal);
    const Vec3 direction = slip.NormalizedOr(Vec3::sZero());
    const Vec3 axis_a = point.lever_a.Cross(direction);
    const Vec3 axis_b = point.lever_b.Cross(direction);
    const float inverse_mass = ((a.inverse_mass + b.inverse_mass) * direction).Dot(direction) +
                               a.inverse_inertia.Multiply3x3(axis_a).Dot(axis_a) +
                               b.inverse_inertia.Multiply3x3(axis_b).Dot(axis_b);
    Vec3 friction = inverse_mass > 0 ? point.friction - slip / inverse_mass : point.friction;
    const float limit = point.manifold->dynamic_friction * point.impulse;
    if (friction.LengthSq() > limit * limit) friction *= limit / friction.Length();
    const Vec3 change = friction - std::exchange(point.friction, friction);
    a.push(-change, point.lever_a);
    b.push(change, point.lever_b);
}

void Bounces::compress(Side& a, Side& b) {
    for (Point& point : points_) {
        const Vec3 axis_a = point.lever_a.Cross(point.normal);
        const Vec3 axis_b = point.lever_b.Cross(point.normal);
        const float inverse_mass = ((a.inverse_mass + b.inverse_mass) * point.normal).Dot(point.normal) +
                                   a.inverse_inertia.Multiply3x3(axis_a).Dot(axis_a) +
                                   b.inverse_inertia.Multiply3x3(axis_b).Dot(axis_b);
        point.mass =
            inverse_mass > 1e-9F * (a.inverse_mass + b.inverse_mass).ReduceMax() + 1e-30F ? 1 / inverse_mass : 0;
        point.first_velocity = velocity_at(point, a, b);
    }
    for (int pass = 0; pass < most_passes; ++pass) {
        float largest = 0;
        float sum = 0;
        for (Point& point : points_) {
            const float impulse =
                std::max(point.impulse - point.mass * velocity_at(point, a, b).Dot(point.normal), 0.0F);
            const float change = impulse - std::exchange(point.impulse, impulse);
            a.push(point.normal * -change, point.lever_a);
            b.push(point.normal * change, point.lever_b);
            largest = std::max(largest, std::abs(change));
            sum += impulse;
        }
        if (pass > 0 && largest <= 1e-5F * sum) break;
        for (Point& point : points_) rub(point, a, b);
    }
}

void Bounces::expand(Side& a, Side& b) {
    const Side compressed_a = a;
    const Side compressed_b = b;
    // Impulses P change the kinetic energy by the sum of P . (velocity before + velocity after) / 2.
    const auto energy_gained = [&] {
        float sum = 0;
        for (const Point& point : points_) sum += point.total.Dot(point.first_velocity + velocity_at(point, a, b));
        return sum / 2;
    };
    for (Point& point : points_) {
        point.total = point.normal * point.impulse + point.friction;
        point.impulse *= point.restitution;
        point.friction = Vec3::sZero();
    }
    const float lost = -energy_gained();
    for (const Point& point : points_) {
        a.push(point.normal * -point.impulse, point.lever_a);
        b.push(point.normal * point.impulse, point.lever_b);
    }
    for (int pass = 0; pass < (points_.size() > 1 ? 4 : 1); ++pass) {
        for (Point& point : points_) rub(point, a, b);
    }
    for (Point& point : points_) point.total += point.normal * point.impulse + point.friction;
    const float gained = energy_gained();
    if (gained <= 0) return;
    // With friction, Poisson's law can give back more than was stored. Energy is convex in the share given back.
    const float share = std::max(lost, 0.0F) / (std::max(lost, 0.0F) + gained);
    for (Point& point : points_) point.total -= (point.normal * point.impulse + point.friction) * (1 - share);
    for (const auto& [side, compressed] : {std::pair{&a, &compressed_a}, {&b, &compressed_b}}) {
        side->linear = compressed->linear + (side->linear - compressed->linear) * share;
        side->angular = compressed->angular + (side->angular - compressed->angular) * share;
    }
}

void Bounces::finish(const BodyRecord& body, Vec3Arg linear, Vec3Arg angular, float time, std::uint32_t number) {
    AwakeBody& awake = bodies_->awake[body.slot];
    // It changes its velocity now, but should at that time. A joint would be pulled open by the difference.
    const Vec3 shift = body.first_joint == none ? (body.body->GetLinearVelocity() - linear) * time : Vec3::sZero();
    awake.head_start = Quad(awake.head_start.xyz() + shift, time);
    awake.has_bounced = true;
    body.body->SetLinearVelocityClamped(linear);
    body.body->SetAngularVelocityClamped(angular);
    graph_.for_each_pair(body.slot, [&](std::uint32_t other) {
        Pair& pair = *touching_[other];
        for (Manifold& manifold : pair.manifolds()) manifold.let_slide();
        if (other == number || pair.may_bounce || bounce_counts_[other] >= most_bounces_of_a_pair) return;
        pair.may_bounce = true;
        queue_.push_back(other);
    });
}

} // namespace sinew::substep
