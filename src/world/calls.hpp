// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "bodies/body_config.hpp"
#include "joints/joint_config.hpp"

#include <sinew/backend.hpp>
#include <sinew/body.hpp>
#include <sinew/character.hpp>
#include <sinew/cloth.hpp>
#include <sinew/event.hpp>
#include <sinew/force.hpp>
#include <sinew/gravity.hpp>
#include <sinew/joint.hpp>
#include <sinew/query.hpp>
#include <sinew/settings.hpp>
#include <sinew/snapshot.hpp>
#include <sinew/vehicle.hpp>

// Every public call that changes a world is one of these values, checked and carried out by its `apply`.

namespace sinew {

struct WorldCore;

namespace call {

struct CreateBody {
    BodyDesc desc{};
};
struct DestroyBody {
    BodyId body{};
};
struct ChangeBody {
    BodyId body{};
    BodyConfig config{};
};
struct SetPose {
    BodyId body{};
    Pose pose{};
};
struct MoveKinematic {
    BodyId body{};
    Pose target{};
};
struct SetVelocity {
    BodyId body{};
    std::optional<glm::vec3> linear{};
    std::optional<glm::vec3> angular{};
};
struct SetAwake {
    BodyId body{};
    bool awake = false;
};
struct Push {
    BodyId body{};
    backend::Push push{};
};
/// Zeroes all velocities and pending forces.
struct StopAllBodies {};
struct SetLayersCollide {
    Layer a{};
    Layer b{};
    bool collide = false;
};
struct SetPairIgnored {
    BodyId a{};
    BodyId b{};
    bool ignored = false;
};
struct CreateJoint {
    JointDesc desc{};
};
struct DestroyJoint {
    JointId joint{};
};
struct ChangeJoint {
    JointId joint{};
    JointConfig config{};
};
struct CreateForce {
    ForceDesc desc{};
};
struct DestroyForce {
    ForceId force{};
};
struct ChangeForce {
    ForceId force{};
    ForceDesc desc{};
};
struct SetEnvironment {
    Environment environment{};
};
struct CreateCharacter {
    CharacterDesc desc{};
};
struct DestroyCharacter {
    CharacterId character{};
};
struct ChangeCharacter {
    CharacterId character{};
    CharacterDesc desc{};
};
struct SetWalkVelocity {
    CharacterId character{};
    glm::vec3 velocity{0};
};
struct SetFacing {
    CharacterId character{};
    float facing = 0;
};
struct Jump {
    CharacterId character{};
    float speed = 0;
};
struct Launch {
    CharacterId character{};
    glm::vec3 velocity{0};
};
struct SetCrouching {
    CharacterId character{};
    bool crouching = false;
};
struct TeleportCharacter {
    CharacterId character{};
    glm::vec3 position{0};
};
/// The quick way to change what a ragdoll changes on every tick. Its other controls stay as they are.
struct AimJoint {
    JointId joint{};
    Pose frame_a{};
    std::array<Motor, 3> motors{}; ///< For those of TurnX to TurnZ that have one.
};
struct ShiftOrigin {
    glm::vec3 offset{0};
};
/// Under timed_targets, an update says when its frame ends. The targets that have no time get that one.
struct TimeTargets {
    double seconds = 0;
};
struct SetBodyStates {
    std::vector<BodyId> bodies{};
    std::vector<BodyState> states{};
};
struct SetCharacterMotionStates {
    std::vector<CharacterId> characters{};
    std::vector<CharacterMotionState> states{};
};
struct CreateLevelBody {
    std::string key{};
    BodyDesc desc{};
};
struct SetHistoryTicks {
    BodyId body{};
    std::uint32_t ticks = 0;
};
struct AddCharacterImpulse {
    CharacterId character{};
    glm::vec3 impulse{0};
};
struct SetCharacterVelocity {
    CharacterId character{};
    glm::vec3 velocity{0};
};
struct SetCharacterUp {
    CharacterId character{};
    glm::vec3 up{0};
};
struct CreateVehicle {
    BodyId body{};
    VehicleDesc desc{};
};
struct DestroyVehicle {
    VehicleId vehicle{};
};
struct ChangeVehicle {
    VehicleId vehicle{};
    VehicleDesc desc{};
};
struct SetVehicleInput {
    VehicleId vehicle{};
    VehicleInput input{};
};
struct CreateCloth {
    ClothDesc desc{};
};
struct DestroyCloth {
    ClothId cloth{};
};
/// Four columns for each joint, or four for all of them.
struct PlaceCloth {
    ClothId cloth{};
    std::vector<glm::vec3> columns{};
    bool teleport = false;
};
struct PushCloth {
    ClothId cloth{};
    glm::vec3 newton_seconds{0};
    std::optional<std::uint32_t> vertex{};
};
struct EnableCloth {
    ClothId cloth{};
    bool enabled = false;
};
/// The end of a tick. It is a call because it comes after those by which a scene skins its cloth.
struct StepCloths {
    double dt = 0;
};

} // namespace call

/// In order of the numbers that recordings hold.
using AnyCall =
    std::variant<ClockSettings, PhysicsSettings, EventSettings, call::CreateBody, call::DestroyBody, call::ChangeBody,
                 call::SetPose, call::MoveKinematic, call::SetVelocity, call::SetAwake, call::Push, call::StopAllBodies,
                 call::SetLayersCollide, call::SetPairIgnored, call::CreateJoint, call::DestroyJoint, call::ChangeJoint,
                 call::CreateForce, call::DestroyForce, call::ChangeForce, call::SetEnvironment, call::CreateCharacter,
                 call::DestroyCharacter, call::ChangeCharacter, call::SetWalkVelocity, call::SetFacing, call::Jump,
                 call::Launch, call::SetCrouching, call::TeleportCharacter, call::AimJoint, call::ShiftOrigin,
                 call::TimeTargets, call::SetBodyStates, call::SetCharacterMotionStates, call::CreateLevelBody,
                 call::SetHistoryTicks, call::AddCharacterImpulse, call::SetCharacterVelocity, call::SetCharacterUp,
                 call::CreateVehicle, call::DestroyVehicle, call::ChangeVehicle, call::SetVehicleInput,
                 call::CreateCloth, call::DestroyCloth, call::PlaceCloth, call::PushCloth, call::EnableCloth,
                 call::StepCloths>;

Result<> apply(WorldCore& core, const ClockSettings& settings);
Result<> apply(WorldCore& core, const PhysicsSettings& settings);
Result<> apply(WorldCore& core, const EventSettings& settings);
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
Result<> apply(WorldCore& core, const call::AimJoint& call);
Result<> apply(WorldCore& core, const call::ShiftOrigin& call);
Result<> apply(WorldCore& core, const call::TimeTargets& call);
Result<> apply(WorldCore& core, const call::SetBodyStates& call);
Result<> apply(WorldCore& core, const call::SetCharacterMotionStates& call);
Result<BodyId> apply(WorldCore& core, const call::CreateLevelBody& call);
Result<> apply(WorldCore& core, const call::SetHistoryTicks& call);
Result<> apply(WorldCore& core, const call::AddCharacterImpulse& call);
Result<> apply(WorldCore& core, const call::SetCharacterVelocity& call);
Result<> apply(WorldCore& core, const call::SetCharacterUp& call);
Result<VehicleId> apply(WorldCore& core, const call::CreateVehicle& call);
Result<> apply(WorldCore& core, const call::DestroyVehicle& call);
Result<> apply(WorldCore& core, const call::ChangeVehicle& call);
Result<> apply(WorldCore& core, const call::SetVehicleInput& call);
Result<ClothId> apply(WorldCore& core, const call::CreateCloth& call);
Result<> apply(WorldCore& core, const call::DestroyCloth& call);
Result<> apply(WorldCore& core, const call::PlaceCloth& call);
Result<> apply(WorldCore& core, const call::PushCloth& call);
Result<> apply(WorldCore& core, const call::EnableCloth& call);
Result<> apply(WorldCore& core, const call::StepCloths& call);

} // namespace sinew
