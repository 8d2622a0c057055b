#include "bounces.hpp"

#include "collision/manifolds.hpp"

#include <algorithm>
#include <numeric>

namespace sinew::substep {
namespace {

/// A light body between two heavy ones would go to and fro for ever. What is left after this does not bounce.
constexpr std::uint8_t most_bounces_of_a_pair = 4;
constexpr int most_passes = 20;
/// A heavy body takes many to feel the ground under a light one.
constexpr int most_passes_with_supports = 100;

} // namespace

Vec3 Bounces::velocity_at(const Point& point, const StruckBody& a, const StruckBody& b) {
    return b.velocity_at(point.lever_b) + point.ground_velocity - a.velocity_at(point.lever_a);
}

/// 0 if neither can move that way.
float Bounces::inverse_mass_along(const Point& point, Vec3Arg direction, const StruckBody& a, const StruckBody& b) {
    const float sum = a.inverse_mass_along(Screw::along(direction, point.lever_a)) +
                      b.inverse_mass_along(Screw::along(direction, point.lever_b));
    return sum > 1e-6F * (a.inverse_mass() + b.inverse_mass()) + 1e-30F ? sum : 0;
}

/// The impulse is on b.
void Bounces::push(const Point& point, Vec3Arg impulse, StruckBody& a, StruckBody& b) {
    a.push(Screw::along(-impulse, point.lever_a));
    b.push(Screw::along(impulse, point.lever_b));
}

Vec3 Bounces::gravity_on(const BodyRecord& body) const {
    // What has been held up until now has not been falling.
    if (!body.is_dynamic || body.first_joint != none || bodies_->awake[body.slot].is_held) return Vec3::sZero();
    const JPH::MotionProperties& motion = *body.body->GetMotionProperties();
    return motion.LockTranslation(to_jolt(physics_->gravity) * motion.GetGravityFactor());
}

void Bounces::run(Simulation& simulation, std::span<Pair* const> touching, float dt, float h) {
    queue_.clear();
    for (std::uint32_t number = 0; number < touching.size(); ++number) {
        if (touching[number]->may_bounce) queue_.push_back(number);
    }
    dt_ = motor_seconds_ = dt;
    h_ = h;
    work_off_queue(simulation, touching);
}

void Bounces::strike(Simulation& simulation, std::span<Pair* const> touching, float dt) {
    queue_.resize(touching.size());
    std::iota(queue_.begin(), queue_.end(), 0U);
    for (Pair* pair : touching) pair->may_bounce = true;
    dt_ = h_ = 0;
    motor_seconds_ = dt;
    work_off_queue(simulation, touching);
}

void Bounces::work_off_queue(Simulation& simulation, std::span<Pair* const> touching) {
    if (queue_.empty()) return;
    BodyTable& bodies = simulation.bodies;
    bodies_ = &bodies;
    joints_ = &simulation.joints;
    touching_ = touching;
    physics_ = &simulation.config.physics;
    graph_.build(bodies, touching,
                 [](const Pair& pair) { return std::ranges::any_of(pair.manifolds(), &Manifold::pushes); });
    grounds_.build(bodies, touching,
                   [&](const Pair& pair) { return !bodies[pair.other_than(pair.first->a)].is_dynamic; });
    recoils_.clear();
    bounce_counts_.assign(touching.size(), 0);
    // The queue grows while it is read.
    for (std::size_t next = 0; next < queue_.size(); ++next) { // NOLINT(modernize-loop-convert)
        const std::uint32_t number = queue_[next];
        touching[number]->may_bounce = false;
        if (bounce(number)) ++bounce_counts_[number];
    }
    for (const auto& [body, recoil] : recoils_) {
        JPH::MotionProperties& motion = *body->GetMotionProperties();
        motion.AddLinearVelocityStep(recoil.linear);
        motion.AddAngularVelocityStep(recoil.angular);
        // Otherwise the solver is about to take it away.
        if (dt_ > 0) continue;
        motion.ClampLinearVelocity();
        motion.ClampAngularVelocity();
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
        grounds_.for_each_pair(first.slot, [&](std::uint32_t other) {
            const BodyRecord& ground = (*bodies_)[touching_[other]->other_than(pair.first->a)];
            if (other != number) collect_points(*touching_[other], first, ground);
        });
    }
    // A bounce that an earlier one sets off happens at its time, or when the gap has closed.
    for (const BodyRecord* body : {&first, &second}) {
        if (!body->is_dynamic || !bodies_->awake[body->slot].has_bounced) continue;
        time = std::min(bodies_->awake[body->slot].head_start.w + std::max(*time, 0.0F), dt_);
    }

    StruckBody a(first, pair.first->inverse_mass_scale_a);
    StruckBody b(second, pair.first->rolling_torque.w);
    add_supports(a, first, second.is_dynamic);
    if (second.is_dynamic) add_supports(b, second, true);
    // Velocities lag positions by half a substep. With those of the moment of the touch, a bounce keeps its energy.
    const Vec3 fall_a = gravity_on(first) * (*time + h_ / 2);
    const Vec3 fall_b = gravity_on(second) * (*time + h_ / 2);
    a.velocity.linear += fall_a;
    b.velocity.linear += fall_b;
    compress(a, b);
    expand(a, b);
    for (const Point& point : points_) {
        point.manifold->impulse = point.manifold->impulse.all() + Vec4(point.total, point.total.Dot(point.normal));
        point.manifold->let_slide();
    }
    a.velocity.linear -= fall_a;
    b.velocity.linear -= fall_b;
    finish(first, a, *time, number);
    if (second.is_dynamic) finish(second, b, *time, number);
    return true;
}

void Bounces::add_supports(StruckBody& struck, const BodyRecord& body, bool with_ground) const {
    struck.hold_by_joints(*bodies_, *joints_, motor_seconds_);
    if (!with_ground) return;
    grounds_.for_each_pair(body.slot, [&](std::uint32_t number) {
        if (!touching_[number]->is_loaded) return;
        for (Manifold& manifold : touching_[number]->manifolds()) {
            if (manifold.pushes()) struck.rest_on(manifold);
        }
    });
}

void Bounces::rub(Point& point, StruckBody& a, StruckBody& b) const {
    if (point.manifold->dynamic_friction == 0) return;
    const Vec3 velocity = velocity_at(point, a, b);
    const Vec3 slip = velocity - point.normal * velocity.Dot(point.normal);
    const Vec3 direction = slip.NormalizedOr(Vec3::sZero());
    const float inverse_mass = inverse_mass_along(point, direction, a, b);
    Vec3 friction = inverse_mass > 0 ? point.friction - slip / inverse_mass : point.friction;
    const float limit = point.manifold->dynamic_friction * point.impulse;
    if (friction.LengthSq() > limit * limit) friction *= limit / friction.Length();
    const Vec3 change = friction - std::exchange(point.friction, friction);
    push(point, change, a, b);
}

void Bounces::compress(StruckBody& a, StruckBody& b) {
    for (Point& point : points_) {
        const float inverse_mass = inverse_mass_along(point, point.normal, a, b);
        point.mass = inverse_mass > 0 ? 1 / inverse_mass : 0;
        point.first_velocity = velocity_at(point, a, b);
    }
    const int passes = a.has_supports() || b.has_supports() ? most_passes_with_supports : most_passes;
    for (int pass = 0; pass < passes; ++pass) {
        float largest = 0;
        float sum = 0;
        for (Point& point : points_) {
            const float impulse =
                std::max(point.impulse - point.mass * velocity_at(point, a, b).Dot(point.normal), 0.0F);
            const float change = impulse - std::exchange(point.impulse, impulse);
            push(point, point.normal * change, a, b);
            largest = std::max(largest, std::abs(change));
            sum += impulse;
        }
        largest = std::max({largest, a.settle_supports(), b.settle_supports()});
        if (pass > 0 && largest <= 1e-5F * sum) break;
        for (Point& point : points_) rub(point, a, b);
    }
}

void Bounces::expand(StruckBody& a, StruckBody& b) {
    const StruckBody compressed_a = a;
    const StruckBody compressed_b = b;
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
    float sum = 0;
    for (const Point& point : points_) {
        push(point, point.normal * point.impulse, a, b);
        sum += point.impulse;
    }
    for (int pass = 0; pass < most_passes; ++pass) {
        if (std::max(a.settle_supports(), b.settle_supports()) <= 1e-5F * sum) break;
    }
    for (int pass = 0; pass < (points_.size() > 1 ? 4 : 1); ++pass) {
        for (Point& point : points_) rub(point, a, b);
        a.settle_supports();
        b.settle_supports();
    }
    for (Point& point : points_) point.total += point.normal * point.impulse + point.friction;
    const float gained = energy_gained();
    if (gained <= 0) return;
    // With friction, Poisson's law can give back more than was stored. Energy is convex in the share given back.
    const float share = std::max(lost, 0.0F) / (std::max(lost, 0.0F) + gained);
    for (Point& point : points_) point.total -= (point.normal * point.impulse + point.friction) * (1 - share);
    a.keep_share(compressed_a, share);
    b.keep_share(compressed_b, share);
}

void Bounces::finish(const BodyRecord& body, const StruckBody& struck, float time, std::uint32_t number) {
    const auto& [linear, angular] = struck.velocity;
    const Screw recoil = struck.finish();
    if (recoil.dot(recoil) > 0) recoils_.emplace_back(body.body, recoil);
    const float change = (linear - body.body->GetLinearVelocity()).Length() +
                         (angular - body.body->GetAngularVelocity()).Length() * body.reach;
    AwakeBody& awake = bodies_->awake[body.slot];
    // It changes its velocity now, but should at that time. A joint would be pulled open by the difference.
    const Vec3 shift = body.first_joint == none ? (body.body->GetLinearVelocity() - linear) * time : Vec3::sZero();
    awake.head_start = Quad(awake.head_start.xyz() + shift, time);
    awake.has_bounced = true;
    body.body->SetLinearVelocityClamped(linear);
    body.body->SetAngularVelocityClamped(angular);
    // Or each of a thousand balls would have a tray look at all the others.
    if (change < 0.02F * physics_->min_bounce_speed) return;
    graph_.for_each_pair(body.slot, [&](std::uint32_t other) {
        Pair& pair = *touching_[other];
        for (Manifold& manifold : pair.manifolds()) manifold.let_slide();
        if (other == number || pair.may_bounce || bounce_counts_[other] >= most_bounces_of_a_pair) return;
        pair.may_bounce = true;
        queue_.push_back(other);
    });
}

} // namespace sinew::substep
