#pragma once

#include "collision/collider.hpp"
#include "shapes/shape_builder.hpp"

#include <sinew/backend.hpp>

#include <Jolt/Physics/Body/BodyInterface.h>

// Every solver keeps a body's shape, mass, pose and velocities in a JPH::Body. These fill, change and read one.

namespace sinew::geometry {

/// Of the centre of mass, in world space.
struct Velocity {
    glm::vec3 linear{0};
    glm::vec3 angular{0};
};

/// With its centre of mass where the body's is.
Result<ShapeRef> body_shape(const BodyDesc& desc, const MassProperties& mass);
/// A dynamic body that nothing can move is kinematic.
JPH::EMotionType native_motion(const BodyDesc& desc, const MassProperties& mass);
/// With no id, and not yet set up.
JPH::Body* create_body(JPH::BodyInterface& bodies, const JPH::Shape& shape, const BodyDesc& desc,
                       const MassProperties& mass, JPH::EMotionQuality quality);
/// Takes on all of the description but its shape, motion type, layer, pose and velocities.
void set_up_collider(Collider& collider, const BodyDesc& desc, const MassProperties& mass,
                     const PhysicsSettings& physics);
void set_speed_limits(JPH::Body& body, const PhysicsSettings& physics);

inline Velocity velocity_of(const JPH::Body& body) {
    return {to_glm(body.GetLinearVelocity()), to_glm(body.GetAngularVelocity())};
}
/// Without what the locks forbid.
Velocity allowed_velocity(Velocity velocity, AxisLocks locks);
/// The body keeps its motion when its shape changes, so its new centre takes the velocity that that point had.
Velocity velocity_with_shape(const JPH::Body& body, const JPH::Shape& shape);
Velocity velocity_towards(const JPH::Body& body, const backend::MoveTowards& move);
/// Does nothing unless the body is dynamic.
void push_body(JPH::Body& body, const backend::Push& push);

BodyState state_of(const JPH::Body& body, bool awake);
backend::MassState mass_of(const JPH::Body& body);

} // namespace sinew::geometry
