#include "native_body.hpp"

#include "bodies/mass.hpp"
#include "collision/collision_rules.hpp"
#include "failure.hpp"
#include "internals/free_axes.hpp"
#include "maths.hpp"
#include "memory/reserve.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>

namespace sinew::geometry {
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
    set_free_axes(motion, body.IsDynamic() ? free_axes(locks) : JPH::EAllowedDOFs::All);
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

/// Building a shape for the first time may use up the reserve that the rest of the call counts on.
Result<ShapeRef> build_ahead(const ShapeData* shape) {
    if (ShapeRef built = native_shape_if_built(shape)) return built;
    SINEW_LET(built, native_shape(shape));
    if (shape != nullptr) SINEW_TRY(refill_reserve());
    return built;
}

/// Shortens a push that is far past every speed limit, since Jolt squares a velocity before it clamps it.
JPH::Vec3 bounded(JPH::Vec3Arg push, double inverse_resistance) {
    // m/s or rad/s. Its square is still well within a float.
    constexpr double largest_change = 1e12;
    const double change = push.Abs().ReduceMax() * inverse_resistance;
    return change <= largest_change ? push : to_jolt(glm::vec3(glm::dvec3(to_glm(push)) * (largest_change / change)));
}

} // namespace

/// A static body's centre of mass has no effect, and a shared shape is cheaper than a shifted one.
Result<ShapeRef> body_shape(const BodyDesc& desc, const MassProperties& mass) {
    Result<ShapeRef> shape = build_ahead(ShapeData::of(desc.shape));
    if (shape && desc.motion != MotionType::Static) move_center_of_mass(*shape, mass.center_of_mass);
    return shape;
}

JPH::EMotionType native_motion(const BodyDesc& desc, const MassProperties& mass) {
    if (desc.motion == MotionType::Static) return JPH::EMotionType::Static;
    // Jolt divides by zero for a dynamic body that nothing can move.
    return desc.motion == MotionType::Dynamic && can_be_pushed(mass, desc.locks) ? JPH::EMotionType::Dynamic
                                                                                 : JPH::EMotionType::Kinematic;
}

JPH::Body* create_body(JPH::BodyInterface& bodies, const JPH::Shape& shape, const BodyDesc& desc,
                       const MassProperties& mass, JPH::EMotionQuality quality) {
    JPH::BodyCreationSettings settings(&shape, to_position(desc.position), to_jolt(desc.rotation),
                                       native_motion(desc, mass), object_layer(desc));
    settings.mAllowDynamicOrKinematic = true;
    settings.mMotionQuality = quality;
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride = {1, JPH::Mat44::sIdentity()};
    // With no turns, Jolt spares itself the tensor. The real mass comes with set_up_collider.
    settings.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX;
    JPH::Body* body = bodies.CreateBodyWithoutID(settings);
    set_free_axes(*body->GetMotionPropertiesUnchecked(), JPH::EAllowedDOFs::All);
    return body;
}

void set_up_collider(Collider& collider, const BodyDesc& desc, const MassProperties& mass,
                     const PhysicsSettings& physics) {
    JPH::Body& body = *collider.body;
    const ShapeData* shape = ShapeData::of(desc.shape);
    collider.shape = shape;
    collider.material = &*desc.material;
    collider.has_surface_data = shape != nullptr && (shape->has_materials || shape->has_filters);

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

Velocity allowed_velocity(Velocity velocity, AxisLocks locks) {
    return {without(velocity.linear, locks.move_x, locks.move_y, locks.move_z),
            without(velocity.angular, locks.turn_x, locks.turn_y, locks.turn_z)};
}

Velocity velocity_with_shape(const JPH::Body& body, const JPH::Shape& shape) {
    Velocity velocity = velocity_of(body);
    const JPH::Vec3 shift = body.GetRotation() * (shape.GetCenterOfMass() - body.GetShape()->GetCenterOfMass());
    velocity.linear += glm::cross(velocity.angular, to_glm(shift));
    return velocity;
}

/// Jolt's own MoveKinematic takes an arc cosine, which loses turns under a milliradian.
Velocity velocity_towards(const JPH::Body& body, const backend::MoveTowards& move) {
    const glm::vec3 center = to_world(move.target, to_glm(body.GetShape()->GetCenterOfMass()));
    const glm::quat rotation = to_glm(body.GetRotation());
    const glm::vec3 turn = rotation == move.target.rotation
                               ? glm::vec3(0)
                               : rotation_vector(move.target.rotation * glm::conjugate(rotation));
    const auto seconds = static_cast<float>(move.seconds);
    return {(center - to_glm(body.GetCenterOfMassPosition())) / seconds, turn / seconds};
}

void push_body(JPH::Body& body, const backend::Push& push) {
    // A push at a point is the same push at the centre of mass, and the moment r x F.
    if (!body.IsDynamic()) return;
    JPH::Vec3 linear = to_jolt(push.linear);
    JPH::Vec3 angular = to_jolt(push.angular);
    if (push.point) angular += JPH::Vec3(to_position(*push.point) - body.GetCenterOfMassPosition()).Cross(linear);
    const JPH::MotionProperties& motion = *body.GetMotionProperties();
    linear = bounded(linear, motion.GetInverseMass());
    angular = bounded(angular, motion.GetInverseInertiaDiagonal().ReduceMax());
    if (push.is_impulse) {
        body.AddImpulse(linear);
        body.AddAngularImpulse(angular);
    } else {
        body.AddForce(linear);
        body.AddTorque(angular);
    }
}

BodyState state_of(const JPH::Body& body, bool awake) {
    if (body.IsStatic()) return {.pose = pose_of(body)};
    const JPH::MotionProperties& motion = *body.GetMotionProperties();
    return {.pose = pose_of(body),
            .linear_velocity = to_glm(motion.GetLinearVelocity()),
            .angular_velocity = to_glm(motion.GetAngularVelocity()),
            .force = to_glm(motion.GetAccumulatedForce()),
            .torque = to_glm(motion.GetAccumulatedTorque()),
            .asleep = !awake};
}

backend::MassState mass_of(const JPH::Body& body) {
    if (!body.IsDynamic()) return {.center = to_glm(body.GetCenterOfMassPosition())};
    const JPH::Mat44 inverse = body.GetInverseInertia();
    return {to_glm(body.GetCenterOfMassPosition()),
            body.GetMotionProperties()->GetInverseMass(),
            {to_glm(inverse.GetAxisX()), to_glm(inverse.GetAxisY()), to_glm(inverse.GetAxisZ())}};
}

} // namespace sinew::geometry
