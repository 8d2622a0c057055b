#include "write_back.hpp"

#include "internals/placement.hpp"
#include "maths.hpp"

namespace sinew::substep {
namespace {

/// m. A body beyond it counts as not finite, as its squared distance nears the range of a float.
constexpr float furthest_distance = 1e13F;

// Limits as shares of the sleep speed, or of that speed gained in the sleep delay. The figures are for the defaults.
/// 0.1 mm/s, under which a body counts as still.
constexpr float still_share = 1.0F / 300;
/// 0.1 mm/s^2, for a free body, which has no tremor.
constexpr float free_acceleration_share = 1.0F / 600;
/// 2 mm/s^2, with which a ball rolls down a slope of a fiftieth of a degree.
constexpr float held_acceleration_share = 1.0F / 30;

/// Whether it has steadily been speeding up, slowing or turning back, for any reason but damping. A tremor's
/// acceleration has nothing to do with that over the last moments.
bool accelerates_steadily(Vec3Arg velocity, Vec3Arg acceleration, Vec3Arg smoothed_acceleration, float damping,
                          float least) {
    const float squared = acceleration.LengthSq();
    if (squared <= least * least) return false;
    const bool is_damped =
        acceleration.Dot(velocity) < 0 && squared <= JPH::Square(1.1F * damping) * velocity.LengthSq();
    return !is_damped && (acceleration - smoothed_acceleration).LengthSq() < squared / 2;
}

/// A body rests once it has stayed near one place for the delay, unless it is in steady motion.
void watch_rest(const PhysicsSettings& physics, const BodyRecord& record, AwakeBody& awake, const Motion& velocity,
                const Motion& travel, float dt) {
    RestWatch& watch = awake.watch;
    const Vec3 linear = velocity.linear.xyz();
    const Vec3 angular = velocity.angular.xyz();
    // A first-order lag trails a ramp by its time constant.
    const float lag = std::max(physics.sleep_delay / 8, dt);
    watch.velocity = (watch.velocity.xyz() * lag + linear * dt) / (lag + dt);
    watch.spin = (watch.spin.xyz() * lag + angular * dt) / (lag + dt);
    watch.moved = watch.moved.all() + Vec4(travel.linear.xyz(), dt);
    watch.turned = watch.turned.xyz() + travel.angular.xyz();
    const float reach = record.reach;
    const float range = physics.sleep_speed * physics.sleep_delay;
    if (watch.moved.xyz().LengthSq() + watch.turned.xyz().LengthSq() * reach * reach > range * range) {
        watch.moved = watch.turned = {};
    }
    if (watch.moved.w < physics.sleep_delay) return;

    const JPH::MotionProperties& motion = *record.body->GetMotionProperties();
    const float speed = std::max(watch.velocity.xyz().Length(), watch.spin.xyz().Length() * reach);
    const bool is_held = awake.is_held || record.first_joint != none;
    const float least = (is_held ? held_acceleration_share : free_acceleration_share) * physics.sleep_speed /
                        std::max(physics.sleep_delay, dt);
    const float damping = std::max(motion.GetLinearDamping(), motion.GetAngularDamping());
    awake.rests = speed <= physics.sleep_speed &&
                  !accelerates_steadily(linear, (linear - motion.GetLinearVelocity()) / dt,
                                        (linear - watch.velocity.xyz()) / lag, damping, least) &&
                  !accelerates_steadily(angular, (angular - motion.GetAngularVelocity()) / dt,
                                        (angular - watch.spin.xyz()) / lag, damping, least / reach);
    awake.falls_slowly = linear.Length() > still_share * physics.sleep_speed &&
                         motion.LockTranslation(to_jolt(physics.gravity) * motion.GetGravityFactor()) != Vec3::sZero();
}

/// Returns whether that is finite, and otherwise leaves the body where it is.
bool place(Simulation& simulation, AwakeBody& awake, Vec3Arg travel, JPH::QuatArg rotation) {
    const BodyRecord& record = simulation.bodies[awake.index];
    // This also clears the sign of a zero, which may depend on what else was in its block.
    const JPH::RVec3 center = record.body->GetCenterOfMassPosition() + without_dust(travel);
    if (!(center.LengthSq() < JPH::Square(furthest_distance) && rotation.LengthSq() < 2)) return false;
    place_center(*record.body, center, Quat(without_dust(rotation.GetXYZW())));
    awake.left_its_box = !PairCache::fits(record, simulation.margin());
    return true;
}

} // namespace

void write_back(Simulation& simulation, AwakeBody& awake, const Motion& velocity, const Motion& travel,
                JPH::QuatArg rotation, float dt) {
    const BodyRecord& record = simulation.bodies[awake.index];
    const PhysicsSettings& physics = simulation.config.physics;
    JPH::MotionProperties& motion = *record.body->GetMotionProperties();
    const Vec3 speeds = velocity.linear.xyz().Abs() + velocity.angular.xyz().Abs();
    if (!Vec3::sLess(speeds, Vec3::sReplicate(1e18F)).TestAllXYZTrue() ||
        !place(simulation, awake, travel.linear.xyz(), rotation)) {
        awake.is_finite = false;
        return motion.ResetMotion();
    }
    // The world judges the balance of a generator's forces.
    awake.is_held |= motion.GetAccumulatedForce() != Vec3::sZero() || motion.GetAccumulatedTorque() != Vec3::sZero();
    if (physics.allow_sleep && record.can_sleep) watch_rest(physics, record, awake, velocity, travel, dt);
    motion.SetLinearVelocityClamped(without_dust(velocity.linear.xyz()));
    motion.SetAngularVelocityClamped(without_dust(velocity.angular.xyz()));
}

void move_kinematic(Simulation& simulation, AwakeBody& awake, float dt) {
    const BodyRecord& record = simulation.bodies[awake.index];
    JPH::Body& body = *record.body;
    const PhysicsSettings& physics = simulation.config.physics;
    if (!record.is_driven()) {
        awake.watch.moved.w += dt;
        awake.rests = physics.allow_sleep && record.can_sleep && awake.watch.moved.w >= physics.sleep_delay;
        return;
    }
    awake.watch.moved = {};
    const Vec3 turn = body.GetAngularVelocity() * dt;
    const Quat rotation = turn == Vec3::sZero()
                              ? body.GetRotation()
                              : (to_jolt(from_rotation_vector(to_glm(turn))) * body.GetRotation()).Normalized();
    if (place(simulation, awake, body.GetLinearVelocity() * dt, rotation)) return;
    awake.is_finite = false;
    body.GetMotionProperties()->ResetMotion();
}

} // namespace sinew::substep
