#include "body_setup.hpp"

namespace sinew::jolt {

void set_up_body(BodyRecord& record, const BodyDesc& desc, const MassProperties& mass, const PhysicsSettings& physics) {
    set_up_collider(record, desc, mass, physics);
    record.persist_events = desc.persist_events;
    record.can_sleep = desc.can_sleep;
    record.continuous = desc.continuous && !record.body->IsStatic() && record.shape != nullptr;
    record.immovable = desc.motion == MotionType::Dynamic && !record.body->IsDynamic();
    record.locks = desc.locks;
}

void set_velocity(const BodyRecord& record, Velocity velocity) {
    JPH::Body& body = *record.body;
    if (body.IsStatic()) return;
    if (record.immovable) velocity = allowed_velocity(velocity, record.locks);
    body.SetLinearVelocityClamped(to_jolt(velocity.linear));
    body.SetAngularVelocityClamped(to_jolt(velocity.angular));
    // Sleep would stop a slow kinematic body for good.
    const bool driven = body.IsKinematic() && (velocity.linear != glm::vec3(0) || velocity.angular != glm::vec3(0));
    const bool may_sleep = record.can_sleep && !driven;
    if (may_sleep != body.GetAllowSleeping()) body.SetAllowSleeping(may_sleep);
}

} // namespace sinew::jolt
