#pragma once

#include "recording/recorder.hpp"
#include "state_lists.hpp"

// A recording's calls and ticks, as version 1 holds them.

namespace sinew::v1 {

inline void fields(Reader& in, backend::Push& v) {
    in(v.linear, v.angular, v.point, v.is_impulse);
}
inline void fields(Reader& in, call::CreateBody& v) {
    in(v.desc);
}
inline void fields(Reader& in, call::DestroyBody& v) {
    in(v.body);
}
inline void fields(Reader& in, call::ChangeBody& v) {
    in(v.body, v.config);
}
inline void fields(Reader& in, call::SetPose& v) {
    in(v.body, v.pose);
}
inline void fields(Reader& in, call::MoveKinematic& v) {
    in(v.body, v.target);
}
inline void fields(Reader& in, call::SetVelocity& v) {
    in(v.body, v.linear, v.angular);
}
inline void fields(Reader& in, call::SetAwake& v) {
    in(v.body, v.awake);
}
inline void fields(Reader& in, call::Push& v) {
    in(v.body, v.push);
}
inline void fields(Reader& in, call::SetLayersCollide& v) {
    in(v.a, v.b, v.collide);
}
inline void fields(Reader& in, call::SetPairIgnored& v) {
    in(v.a, v.b, v.ignored);
}
inline void fields(Reader& in, call::CreateJoint& v) {
    in(v.desc);
}
inline void fields(Reader& in, call::DestroyJoint& v) {
    in(v.joint);
}
inline void fields(Reader& in, call::ChangeJoint& v) {
    in(v.joint, v.config);
}
inline void fields(Reader& in, call::AimJoint& v) {
    in(v.joint, v.frame_a, v.motors);
}
inline void fields(Reader& in, call::CreateForce& v) {
    in(v.desc);
}
inline void fields(Reader& in, call::DestroyForce& v) {
    in(v.force);
}
inline void fields(Reader& in, call::ChangeForce& v) {
    in(v.force, v.desc);
}
inline void fields(Reader& in, call::SetEnvironment& v) {
    in(v.environment);
}
inline void fields(Reader& in, call::CreateCharacter& v) {
    in(v.desc);
}
inline void fields(Reader& in, call::DestroyCharacter& v) {
    in(v.character);
}
inline void fields(Reader& in, call::ChangeCharacter& v) {
    in(v.character, v.desc);
}
inline void fields(Reader& in, call::SetWalkVelocity& v) {
    in(v.character, v.velocity);
}
inline void fields(Reader& in, call::SetFacing& v) {
    in(v.character, v.facing);
}
inline void fields(Reader& in, call::Jump& v) {
    in(v.character, v.speed);
}
inline void fields(Reader& in, call::Launch& v) {
    in(v.character, v.velocity);
}
inline void fields(Reader& in, call::SetCrouching& v) {
    in(v.character, v.crouching);
}
inline void fields(Reader& in, call::TeleportCharacter& v) {
    in(v.character, v.position);
}
inline void fields(Reader& /*in*/, call::StopAllBodies& /*nothing*/) {}
inline void fields(Reader& in, AnyCall& v) {
    in.read_one_of<ClockSettings, PhysicsSettings, EventSettings, call::CreateBody, call::DestroyBody, call::ChangeBody,
                   call::SetPose, call::MoveKinematic, call::SetVelocity, call::SetAwake, call::Push,
                   call::StopAllBodies, call::SetLayersCollide, call::SetPairIgnored, call::CreateJoint,
                   call::DestroyJoint, call::ChangeJoint, call::CreateForce, call::DestroyForce, call::ChangeForce,
                   call::SetEnvironment, call::CreateCharacter, call::DestroyCharacter, call::ChangeCharacter,
                   call::SetWalkVelocity, call::SetFacing, call::Jump, call::Launch, call::SetCrouching,
                   call::TeleportCharacter, call::AimJoint>(v);
}

inline void fields(Reader& in, entry::Call& v) {
    in(v.call, v.in_tick_callback);
}
inline void fields(Reader& in, entry::BodyDigest& v) {
    in(v.body, v.digest);
}
inline void fields(Reader& in, entry::CustomWrench& v) {
    in(v.generator, v.body, v.wrench.force, v.wrench.torque);
}
inline void fields(Reader& in, entry::Tick& v) {
    in(v.dt, v.collision_steps, v.ticks_left, v.custom, v.hash, v.moved);
}
inline void fields(Reader& in, entry::GoBack& v) {
    in(v.save);
}
inline void fields(Reader& /*in*/, entry::Save& /*nothing*/) {}

} // namespace sinew::v1
