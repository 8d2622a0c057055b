#include "sleep_guard.hpp"

#include "internals/internal_calls.hpp"
#include "internals/sleep_spheres.hpp"

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

namespace sinew::jolt {
namespace {

// Limits as shares of the sleep speed, or of that speed gained in the sleep delay. The figures are for the defaults.
/// 0.1 mm/s, under which a body counts as still.
constexpr float still_share = 1.0F / 300;
/// 0.1 mm/s^2, for a free body, which has no tremor.
constexpr float free_acceleration_share = 1.0F / 600;
/// 2 mm/s^2, with which a ball rolls down a slope of a fiftieth of a degree.
constexpr float lone_acceleration_share = 1.0F / 30;
/// 6 mm/s^2, for bodies that lean on others.
constexpr float linked_acceleration_share = 1.0F / 10;
/// m, of the ball whose inertia a body with no shape has.
constexpr float shapeless_radius = 0.5F;

/// One of the points that Jolt watches.
struct WatchedPoint {
    JPH::Vec3 velocity;
    JPH::Vec3 acceleration; ///< Without the centripetal part.
    JPH::Vec3 from_center;  ///< Of the sphere that holds all its places since the delay began.
    float radius;

    /// From where it is to where it was, had the acceleration been the same: -v t + a t (t - dt) / 2, by semi-implicit
    /// Euler.
    [[nodiscard]] JPH::Vec3 back(float seconds, float dt) const {
        return acceleration * (seconds * (seconds - dt) / 2) - velocity * seconds;
    }
    [[nodiscard]] bool keeps_velocity() const { return acceleration.Length() <= velocity.Length(); }
};

/// The tests, for one body that has been watched for `seconds`.
struct RestWatch {
    const PhysicsSettings& physics;
    float dt;
    float seconds;
    float damping;
    float rounding; ///< m by which a position may be off in each step.

    [[nodiscard]] bool is_damped_to_a_stop(const WatchedPoint& point) const {
        // v' = -c v, with room for the solver's error.
        return point.acceleration.Dot(point.velocity) < 0 &&
               point.acceleration.Length() * std::max(1 - damping * dt, 0.0F) <=
                   1.1F * damping * point.velocity.Length();
    }

    [[nodiscard]] bool accelerates(const WatchedPoint& point, float share) const {
        return point.acceleration.Length() * physics.sleep_delay > share * physics.sleep_speed &&
               !is_damped_to_a_stop(point);
    }

    /// Under gravity, only damping can keep it slow.
    [[nodiscard]] bool moves_freely(const WatchedPoint& point, bool has_weight) const {
        return point.velocity.Length() > physics.sleep_speed * (has_weight ? still_share : 1) ||
               accelerates(point, free_acceleration_share);
    }

    /// For a body on firm ground, which has little tremor: its present motion need only fit its recent past.
    [[nodiscard]] bool moves_alone(const WatchedPoint& point) const {
        const bool fast = point.velocity.Length() > physics.sleep_speed;
        // This finds the spin of a body so small that it fits in the spheres.
        if (fast && point.keeps_velocity()) return true;
        if (!fast && !accelerates(point, lone_acceleration_share)) return false;
        const float recent = std::min(seconds, physics.sleep_delay) / 2;
        return (point.from_center + point.back(recent, dt)).Length() <= 1.25F * point.radius + rounding * recent / dt;
    }

    /// Linked bodies sway and tremble at rest, so one parabola must account for all that the point has done.
    [[nodiscard]] bool moves_linked(const WatchedPoint& point, bool touches) const {
        const float share = touches ? linked_acceleration_share : lone_acceleration_share;
        if (point.velocity.Length() <= physics.sleep_speed && !accelerates(point, share)) return false;
        const JPH::Vec3 start = point.back(seconds, dt);
        const float to_turn = point.velocity.Dot(point.acceleration) / (point.acceleration.LengthSq() + FLT_MIN);
        const JPH::Vec3 turn = point.back(std::clamp(to_turn, 0.0F, seconds), dt);
        const float span = std::max({start.Length(), turn.Length(), (start - turn).Length()});
        const float tolerance = 0.2F * point.radius;
        return std::abs(span / 2 - point.radius) <= tolerance &&
               (point.from_center + start).Length() <= point.radius + 2 * tolerance;
    }
};

float size_of(const JPH::Body& body) {
    return body.GetShape()->GetLocalBounds().GetExtent().ReduceMax();
}

/// Whether it turns about a point some way off, as a box does in a swaying stack, which no friction stops. The point is
/// at the rim of a body that rolls, and infinitely far from one that slides.
bool sways(const JPH::Body& body, JPH::Vec3Arg gain, JPH::Vec3Arg angular_gain, const PhysicsSettings& physics) {
    const float seconds = physics.sleep_delay;
    const float turning = (body.GetAngularVelocity().Length() + angular_gain.Length() * seconds) * size_of(body);
    const float moving = body.GetLinearVelocity().Length() + gain.Length() * seconds;
    return moving > linked_acceleration_share * physics.sleep_speed && moving > 2 * turning && moving < 100 * turning;
}

} // namespace

void SleepGuard::before_update(Solver& solver, float dt) {
    candidates_.clear();
    dt_ = dt;
    const PhysicsSettings& physics = solver.config.physics;
    if (!physics.allow_sleep) return;
    for (const JPH::BodyID id : solver.awake_bodies()) {
        const BodyRecord& record = solver.bodies.records[id.GetIndex()];
        if (!record.can_sleep || !record.body->IsDynamic()) continue;
        const float seconds = sleep_timer(*record.body) + dt;
        if (seconds < physics.sleep_delay) continue;
        candidates_.push_back(
            {record.body->GetLinearVelocity(), record.body->GetAngularVelocity(), record.body, seconds});
    }
}

SleepGuard::Island& SleepGuard::island_of(const JPH::Body& body) {
    const std::uint32_t number = island_index(body);
    if (number >= islands_.size()) islands_.resize(std::max<std::size_t>(number + 1, 2 * islands_.size()), Island());
    return islands_[number];
}

/// Any other body keeps its island awake anyway, so only the candidates count.
void SleepGuard::survey_islands(Solver& solver) {
    islands_.clear();
    for (const Candidate& candidate : candidates_) {
        const JPH::Body& body = *candidate.body;
        Island& island = island_of(body);
        island.touches |= solver.bodies.of(body).has_contact;
        island.sways |= sways(body, (body.GetLinearVelocity() - candidate.linear) / dt_,
                              (body.GetAngularVelocity() - candidate.angular) / dt_, solver.config.physics);
        // The world judges the balance of a generator's forces.
        island.held |= island.touches || body.GetAccumulatedForce() != JPH::Vec3::sZero() ||
                       body.GetAccumulatedTorque() != JPH::Vec3::sZero();
    }
    for (const JPH::Constraint* constraint : solver.scratch().active_constraints()) {
        const auto& joint = *static_cast<const JPH::TwoBodyConstraint*>(constraint);
        for (const JPH::Body* body : {joint.GetBody1(), joint.GetBody2()}) {
            if (!body->IsDynamic() || !solver.was_simulated(index_of(*body))) continue;
            Island& island = island_of(*body);
            island.jointed = true;
            island.held |= !joint.GetBody1()->IsDynamic() || !joint.GetBody2()->IsDynamic();
        }
    }
}

void SleepGuard::judge(Solver& solver) {
    survey_islands(solver);
    const PhysicsSettings& physics = solver.config.physics;
    for (Candidate& candidate : candidates_) {
        JPH::Body& body = *candidate.body;
        candidate.held_back = false;
        // A joint or a sweep has started its delay again.
        if (sleep_timer(body) + dt_ < physics.sleep_delay) continue;
        const JPH::MotionProperties& properties = *body.GetMotionProperties();
        const Island island = island_of(body);
        const bool linked = island.jointed || solver.bodies.of(body).touches_dynamic;
        if (linked && island.touches && island.sways) continue;
        const RestWatch watch{physics, dt_, candidate.seconds,
                              std::max(properties.GetLinearDamping(), properties.GetAngularDamping()),
                              FLT_EPSILON * static_cast<float>(body.GetCenterOfMassPosition().Length())};
        const JPH::Vec3 gain = (body.GetLinearVelocity() - candidate.linear) / dt_;
        const JPH::Vec3 angular_gain = (body.GetAngularVelocity() - candidate.angular) / dt_;
        const bool has_weight =
            properties.LockTranslation(to_jolt(physics.gravity) * properties.GetGravityFactor()) != JPH::Vec3::sZero();

        for (const SleepSphere& sphere : sleep_spheres(body)) {
            const WatchedPoint point{body.GetPointVelocityCOM(sphere.lever), gain + angular_gain.Cross(sphere.lever),
                                     sphere.from_center, sphere.radius};
            const bool falls = !island.held && has_weight && watch.moves_freely(point, true);
            candidate.held_back |= linked        ? falls || watch.moves_linked(point, island.touches)
                                   : island.held ? watch.moves_alone(point)
                                                 : watch.moves_freely(point, has_weight);
        }
        // The points of a body with no shape coincide, so they cannot show its spin.
        candidate.held_back |= solver.bodies.of(body).shape == nullptr &&
                               body.GetAngularVelocity().Length() * shapeless_radius > physics.sleep_speed;
        // Starting the delay again would make a body that is just coming to rest wait for another.
        if (candidate.held_back) sleep_timer(body) = -FLT_MAX;
    }
}

void SleepGuard::after_update() {
    for (Candidate& candidate : candidates_) {
        if (candidate.held_back && sleep_timer(*candidate.body) < 0) sleep_timer(*candidate.body) = candidate.seconds;
    }
}

/// Jolt keeps a contact until the bodies have moved by a millimetre. A slow ball topples over that stale point, which
/// keeps it rolling against its damping for ever. So a body that is held back has its contacts found afresh, for as
/// long as it rolls slowly.
void SleepGuard::after_step(Solver& solver) const {
    const auto rolls_slowly = [&](const BodyRecord& record) {
        const JPH::Body* body = record.body;
        if (body == nullptr || !body->IsDynamic() || !body->IsActive() || !record.has_contact) return false;
        const float speed = body->GetLinearVelocity().Length();
        return speed > still_share * solver.config.physics.sleep_speed && speed * dt_ < 2 * contact_reuse_distance &&
               speed < 2 * body->GetAngularVelocity().Length() * size_of(*body);
    };
    for (const Candidate& candidate : candidates_) {
        if (candidate.held_back && rolls_slowly(solver.bodies.of(*candidate.body)))
            solver.mark_changed(index_of(*candidate.body));
    }
    for (const std::uint32_t index : solver.rechecked()) {
        const BodyRecord& record = solver.bodies.records[index];
        if (!record.stacked && record.can_sleep && rolls_slowly(record)) solver.mark_changed(index);
    }
}

} // namespace sinew::jolt
