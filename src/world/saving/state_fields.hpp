#pragma once

#include "calls.hpp"
#include "model_fields.hpp"
#include "world_state.hpp"

// The members of the world's records and calls, in the order in which files hold them.

namespace sinew {

void fields(auto& archive, Is<ClockSettings> auto& v) {
    archive(v.fixed_dt, v.max_frame_time, v.max_steps, v.collision_steps);
}
void fields(auto& archive, Is<EventSettings> auto& v) {
    archive(v.persist, v.max_events);
}
void fields(auto& archive, Is<Clock> auto& v) {
    archive(v.settings, v.accumulator, v.shows_last_tick, v.ticks, v.dropped_ticks, v.run_start, v.run_dt, v.run_ticks);
}
void fields(auto& archive, Is<Contact> auto& v) {
    archive(v.point, v.normal, v.depth, v.relative_velocity, v.impulse);
}
void fields(auto& archive, Is<Event> auto& v) {
    archive(v.type, v.reason, v.tick, v.a, v.b, v.user_data_a, v.user_data_b, v.contact, v.material_a, v.material_b,
            v.joint, v.force, v.torque);
}
void fields(auto& archive, Is<KinematicTarget> auto& v) {
    archive(v.body, v.pose, v.for_this_tick, v.reached);
}
void fields(auto& archive, Is<BodyRecord> auto& v) {
    archive(v.config, v.reported_asleep);
}
void fields(auto& archive, Is<Touch> auto& v) {
    archive(v.is_trigger, v.material_a, v.material_b);
}
void fields(auto& archive, Is<ForceRecord> auto& v) {
    archive(v.desc, v.age);
}
void fields(auto& archive, Is<backend::BodyPair> auto& v) {
    archive(v.a, v.b);
}
void fields(auto& archive, Is<backend::JointState> auto& v) {
    archive(v.load.force, v.load.torque, v.twist);
}
void fields(auto& archive, Is<backend::Push> auto& v) {
    archive(v.linear, v.angular, v.point, v.is_impulse);
}
void fields(auto& /*archive*/, Is<Ignored> auto& /*nothing*/) {}
void fields(auto& archive, Is<BodyDesc> auto& v) {
    std::apply(std::ref(archive), config_members(v));
    archive(v.position, v.rotation, v.linear_velocity, v.angular_velocity, v.asleep);
}
/// Leaves out `moved`, which the poses tell.
void fields(auto& archive, Is<WorldGlobals> auto& v) {
    archive(v.tag, v.clock, v.physics, v.event_settings, v.layers, v.environment, v.targets, v.doubtful_bodies,
            v.doubtful_pairs, v.pending.events, v.pending.dropped);
}

void fields(auto& archive, Is<call::CreateBody> auto& v) {
    archive(v.desc);
}
void fields(auto& archive, Is<call::DestroyBody> auto& v) {
    archive(v.body);
}
void fields(auto& archive, Is<call::ChangeBody> auto& v) {
    archive(v.body, v.config);
}
void fields(auto& archive, Is<call::SetPose> auto& v) {
    archive(v.body, v.pose);
}
void fields(auto& archive, Is<call::MoveKinematic> auto& v) {
    archive(v.body, v.target);
}
void fields(auto& archive, Is<call::SetVelocity> auto& v) {
    archive(v.body, v.linear, v.angular);
}
void fields(auto& archive, Is<call::SetAwake> auto& v) {
    archive(v.body, v.awake);
}
void fields(auto& archive, Is<call::Push> auto& v) {
    archive(v.body, v.push);
}
void fields(auto& archive, Is<call::SetLayersCollide> auto& v) {
    archive(v.a, v.b, v.collide);
}
void fields(auto& archive, Is<call::SetPairIgnored> auto& v) {
    archive(v.a, v.b, v.ignored);
}
void fields(auto& archive, Is<call::CreateJoint> auto& v) {
    archive(v.desc);
}
void fields(auto& archive, Is<call::DestroyJoint> auto& v) {
    archive(v.joint);
}
void fields(auto& archive, Is<call::ChangeJoint> auto& v) {
    archive(v.joint, v.config);
}
void fields(auto& archive, Is<call::AimJoint> auto& v) {
    archive(v.joint, v.frame_a, v.motors);
}
void fields(auto& archive, Is<call::CreateForce> auto& v) {
    archive(v.desc);
}
void fields(auto& archive, Is<call::DestroyForce> auto& v) {
    archive(v.force);
}
void fields(auto& archive, Is<call::ChangeForce> auto& v) {
    archive(v.force, v.desc);
}
void fields(auto& archive, Is<call::SetEnvironment> auto& v) {
    archive(v.environment);
}
void fields(auto& archive, Is<call::CreateCharacter> auto& v) {
    archive(v.desc);
}
void fields(auto& archive, Is<call::DestroyCharacter> auto& v) {
    archive(v.character);
}
void fields(auto& archive, Is<call::ChangeCharacter> auto& v) {
    archive(v.character, v.desc);
}
void fields(auto& archive, Is<call::SetWalkVelocity> auto& v) {
    archive(v.character, v.velocity);
}
void fields(auto& archive, Is<call::SetFacing> auto& v) {
    archive(v.character, v.facing);
}
void fields(auto& archive, Is<call::Jump> auto& v) {
    archive(v.character, v.speed);
}
void fields(auto& archive, Is<call::Launch> auto& v) {
    archive(v.character, v.velocity);
}
void fields(auto& archive, Is<call::SetCrouching> auto& v) {
    archive(v.character, v.crouching);
}
void fields(auto& archive, Is<call::TeleportCharacter> auto& v) {
    archive(v.character, v.position);
}
void fields(auto& /*archive*/, Is<call::StopAllBodies> auto& /*nothing*/) {}

} // namespace sinew
