#include "body_setup.hpp"

#include "bodies/mass.hpp"
#include "maths.hpp"

namespace sinew::jolt {
namespace {

/// Jolt's mask has the moves along x, y and z in its low bits, and the turns above them.
JPH::EAllowedDOFs free_axes(AxisLocks locks) {
    unsigned bits = 0;
    for (const bool locked : {locks.turn_z, locks.turn_y, locks.turn_x, locks.move_z, locks.move_y, locks.move_x}) {
        bits = bits << 1 | (locked ? 0U : 1U);
    }
    return static_cast<JPH::EAllowedDOFs>(bits);
}

void set_mass(JPH::Body& body, AxisLocks locks, const MassProperties& mass) {
    JPH::MotionProperties& motion = *body.GetMotionProperties();
    const JPH::EAllowedDOFs axes = body.IsDynamic() ? free_axes(locks) : JPH::EAllowedDOFs::All;
    // This is the only way to set the axes. Its handling of tiny and infinite inertia is bypassed below.
    if (axes != motion.GetAllowedDOFs()) motion.SetMassProperties(axes, {1, JPH::Mat44::sIdentity()});
    const bool moves = body.IsDynamic() && !(locks.move_x && locks.move_y && locks.move_z);
    const bool turns = body.IsDynamic() && !(locks.turn_x && locks.turn_y && locks.turn_z);
    motion.SetInverseMass(moves ? 1 / mass.mass : 0);
    motion.SetInverseInertia(to_jolt(turns ? 1.0F / mass.inertia.moments : glm::vec3(0)),
                             to_jolt(mass.inertia.orientation));
}

/// Jolt's gyroscopic step would turn a body about a locked axis, and stop its spin about one of infinite inertia.
bool can_precess(AxisLocks locks, glm::vec3 moments) {
    const JPH::Vec3 inertia = to_jolt(moments);
    return !locks.turn_x && !locks.turn_y && !locks.turn_z && inertia.ReduceMax() != infinity &&
           inertia.ReduceMax() > inertia.ReduceMin() * 1.0001F;
}

} // namespace

JPH::EMotionType native_motion(const BodyDesc& desc, const MassProperties& mass) {
    if (desc.motion == MotionType::Static) return JPH::EMotionType::Static;
    // Jolt divides by zero for a dynamic body that nothing can move.
    return desc.motion == MotionType::Dynamic && can_be_pushed(mass, desc.locks) ? JPH::EMotionType::Dynamic
                                                                                 : JPH::EMotionType::Kinematic;
}

void set_up_body(BodyRecord& record, const BodyDesc& desc, const MassProperties& mass, const PhysicsSettings& physics) {
    JPH::Body& body = *record.body;
    const ShapeData* shape = ShapeData::of(desc.shape);
    record.shape = shape;
    record.material = &*desc.material;
    record.has_surface_data = shape != nullptr && (shape->has_materials || shape->has_filters);
    record.persist_events = desc.persist_events;
    record.can_sleep = desc.can_sleep;
    record.continuous = desc.continuous && !body.IsStatic() && shape != nullptr;
    record.immovable = desc.motion == MotionType::Dynamic && !body.IsDynamic();
    record.locks = desc.locks;

    body.SetIsSensor(desc.trigger);
    body.SetCollideKinematicVsNonDynamic(desc.trigger);
    // Merging contacts would give them all the material of the first.
    body.SetUseManifoldReduction(shape == nullptr || shape->one_material);
    body.SetEnhancedInternalEdgeRemoval(shape != nullptr &&
                                        (shape->has_triangles || (!body.IsDynamic() && shape->parts.size() > 1)));
    body.SetApplyGyroscopicForce(desc.gyroscopic && can_precess(desc.locks, mass.inertia.moments));

    JPH::MotionProperties& motion = *body.GetMotionPropertiesUnchecked();
    motion.SetLinearDamping(desc.linear_damping);
    motion.SetAngularDamping(desc.angular_damping);
    // Nothing could hold up an infinite weight. Jolt's bounce also reads the factor of kinematic bodies.
    motion.SetGravityFactor(body.IsDynamic() && mass.mass != infinity ? desc.gravity_factor : 0);
    if (body.IsStatic()) return;
    set_mass(body, desc.locks, mass);
    set_speed_limits(body, physics);
}

void set_speed_limits(JPH::Body& body, const PhysicsSettings& physics) {
    // Jolt squares it, and the square must be finite.
    constexpr float no_limit = 1e18F;
    JPH::MotionProperties& motion = *body.GetMotionPropertiesUnchecked();
    motion.SetMaxLinearVelocity(body.IsDynamic() ? physics.max_linear_speed : no_limit);
    motion.SetMaxAngularVelocity(body.IsDynamic() ? physics.max_angular_speed : no_limit);
}

void set_velocity(const BodyRecord& record, Velocity velocity) {
    JPH::Body& body = *record.body;
    if (body.IsStatic()) return;
    if (record.immovable) {
        const AxisLocks& locks = record.locks;
        velocity = {without(velocity.linear, locks.move_x, locks.move_y, locks.move_z),
                    without(velocity.angular, locks.turn_x, locks.turn_y, locks.turn_z)};
    }
    body.SetLinearVelocityClamped(to_jolt(velocity.linear));
    body.SetAngularVelocityClamped(to_jolt(velocity.angular));
    // Sleep would stop a slow kinematic body for good.
    const bool driven = body.IsKinematic() && (velocity.linear != glm::vec3(0) || velocity.angular != glm::vec3(0));
    const bool may_sleep = record.can_sleep && !driven;
    if (may_sleep != body.GetAllowSleeping()) body.SetAllowSleeping(may_sleep);
}

} // namespace sinew::jolt
