#pragma once

#include "bodies/body_config.hpp"
#include "joints/joint_config.hpp"

#include <sinew/backend.hpp>
#include <sinew/force.hpp>

// Every public call that changes a world is one of these plain values, checked and carried out by its `apply`.

namespace sinew {

struct WorldCore;

namespace call {

struct CreateBody {
    BodyDesc desc;
};
struct DestroyBody {
    BodyId body;
};
struct ChangeBody {
    BodyId body;
    BodyConfig config;
};
struct SetPose {
    BodyId body;
    Pose pose;
};
struct MoveKinematic {
    BodyId body;
    Pose target;
};
struct SetVelocity {
    BodyId body;
    std::optional<glm::vec3> linear;
    std::optional<glm::vec3> angular;
};
struct SetAwake {
    BodyId body;
    bool awake;
};
struct Push {
    BodyId body;
    backend::Push push;
};
struct SetLayersCollide {
    Layer a;
    Layer b;
    bool collide;
};
struct SetPairIgnored {
    BodyId a;
    BodyId b;
    bool ignored;
};
struct CreateJoint {
    JointDesc desc;
};
struct DestroyJoint {
    JointId joint;
};
struct ChangeJoint {
    JointId joint;
    JointConfig config;
};
/// The quick way to change what a ragdoll changes on every tick. The joint's other controls stay as they are.
struct AimJoint {
    JointId joint;
    Pose frame_a;
    std::array<Motor, 3> motors; ///< For those of TurnX to TurnZ that have one.
};
struct CreateForce {
    ForceDesc desc;
};
struct DestroyForce {
    ForceId force;
};
struct ChangeForce {
    ForceId force;
    ForceDesc desc;
};
struct SetEnvironment {
    Environment environment;
};
struct CreateCharacter {
    CharacterDesc desc;
};
struct DestroyCharacter {
    CharacterId character;
};
struct ChangeCharacter {
    CharacterId character;
    CharacterDesc desc;
};
struct SetWalkVelocity {
    CharacterId character;
    glm::vec3 velocity;
};
struct SetFacing {
    CharacterId character;
    float facing;
};
struct Jump {
    CharacterId character;
    float speed;
};
struct Launch {
    CharacterId character;
    glm::vec3 velocity;
};
struct SetCrouching {
    CharacterId character;
    bool crouching;
};
struct TeleportCharacter {
    CharacterId character;
    glm::vec3 position;
};
/// Zeroes all velocities and pending forces.
struct StopAllBodies {};

} // namespace call

/// Recordings hold the index of each, so new ones go at the end.
using AnyCall =
    std::variant<ClockSettings, PhysicsSettings, EventSettings, call::CreateBody, call::DestroyBody, call::ChangeBody,
                 call::SetPose, call::MoveKinematic, call::SetVelocity, call::SetAwake, call::Push, call::StopAllBodies,
                 call::SetLayersCollide, call::SetPairIgnored, call::CreateJoint, call::DestroyJoint, call::ChangeJoint,
                 call::CreateForce, call::DestroyForce, call::ChangeForce, call::SetEnvironment, call::CreateCharacter,
                 call::DestroyCharacter, call::ChangeCharacter, call::SetWalkVelocity, call::SetFacing, call::Jump,
                 call::Launch, call::SetCrouching, call::TeleportCharacter, call::AimJoint>;

Result<BodyId> apply(WorldCore& core, const call::CreateBody& call);
Result<> apply(WorldCore& core, const call::DestroyBody& call);
Result<> apply(WorldCore& core, const call::ChangeBody& call);
Result<> apply(WorldCore& core, const call::SetPose& call);
Result<> apply(WorldCore& core, const call::MoveKinematic& call);
Result<> apply(WorldCore& core, const call::SetVelocity& call);
Result<> apply(WorldCore& core, const call::SetAwake& call);
Result<> apply(WorldCore& core, const call::Push& call);
Result<> apply(WorldCore& core, const call::StopAllBodies& call);
Result<> apply(WorldCore& core, const call::SetLayersCollide& call);
Result<> apply(WorldCore& core, const call::SetPairIgnored& call);
Result<JointId> apply(WorldCore& core, const call::CreateJoint& call);
Result<> apply(WorldCore& core, const call::DestroyJoint& call);
Result<> apply(WorldCore& core, const call::ChangeJoint& call);
Result<> apply(WorldCore& core, const call::AimJoint& call);
Result<ForceId> apply(WorldCore& core, const call::CreateForce& call);
Result<> apply(WorldCore& core, const call::DestroyForce& call);
Result<> apply(WorldCore& core, const call::ChangeForce& call);
Result<ForceId> apply(WorldCore& core, const call::SetEnvironment& call);
Result<CharacterId> apply(WorldCore& core, const call::CreateCharacter& call);
Result<> apply(WorldCore& core, const call::DestroyCharacter& call);
Result<> apply(WorldCore& core, const call::ChangeCharacter& call);
Result<> apply(WorldCore& core, const call::SetWalkVelocity& call);
Result<> apply(WorldCore& core, const call::SetFacing& call);
Result<bool> apply(WorldCore& core, const call::Jump& call);
Result<> apply(WorldCore& core, const call::Launch& call);
Result<bool> apply(WorldCore& core, const call::SetCrouching& call);
Result<> apply(WorldCore& core, const call::TeleportCharacter& call);
Result<> apply(WorldCore& core, const ClockSettings& settings);
Result<> apply(WorldCore& core, const PhysicsSettings& settings);
Result<> apply(WorldCore& core, const EventSettings& settings);

} // namespace sinew
