// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "calls.hpp"

// What recordings know of each call.

namespace sinew {

template <>
struct Record<call::CreateBody> {
    static constexpr std::string_view name = "CreateBody";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "desc", &call::CreateBody::desc); }
};

template <>
struct Record<call::DestroyBody> {
    static constexpr std::string_view name = "DestroyBody";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "body", &call::DestroyBody::body); }
};

template <>
struct Record<call::ChangeBody> {
    static constexpr std::string_view name = "ChangeBody";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::ChangeBody::body);
        visit(2, "config", &call::ChangeBody::config);
    }
};

template <>
struct Record<call::SetPose> {
    static constexpr std::string_view name = "SetPose";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::SetPose::body);
        visit(2, "pose", &call::SetPose::pose);
    }
};

template <>
struct Record<call::MoveKinematic> {
    static constexpr std::string_view name = "MoveKinematic";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::MoveKinematic::body);
        visit(2, "target", &call::MoveKinematic::target);
    }
};

template <>
struct Record<call::SetVelocity> {
    static constexpr std::string_view name = "SetVelocity";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::SetVelocity::body);
        visit(2, "linear", &call::SetVelocity::linear);
        visit(3, "angular", &call::SetVelocity::angular);
    }
};

template <>
struct Record<call::SetAwake> {
    static constexpr std::string_view name = "SetAwake";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::SetAwake::body);
        visit(2, "awake", &call::SetAwake::awake);
    }
};

template <>
struct Record<call::Push> {
    static constexpr std::string_view name = "Push";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::Push::body);
        visit(2, "push", &call::Push::push);
    }
};

template <>
struct Record<call::StopAllBodies> {
    static constexpr std::string_view name = "StopAllBodies";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& /*visit*/) {}
};

template <>
struct Record<call::SetLayersCollide> {
    static constexpr std::string_view name = "SetLayersCollide";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "a", &call::SetLayersCollide::a);
        visit(2, "b", &call::SetLayersCollide::b);
        visit(3, "collide", &call::SetLayersCollide::collide);
    }
};

template <>
struct Record<call::SetPairIgnored> {
    static constexpr std::string_view name = "SetPairIgnored";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "a", &call::SetPairIgnored::a);
        visit(2, "b", &call::SetPairIgnored::b);
        visit(3, "ignored", &call::SetPairIgnored::ignored);
    }
};

template <>
struct Record<call::CreateJoint> {
    static constexpr std::string_view name = "CreateJoint";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "desc", &call::CreateJoint::desc); }
};

template <>
struct Record<call::DestroyJoint> {
    static constexpr std::string_view name = "DestroyJoint";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "joint", &call::DestroyJoint::joint); }
};

template <>
struct Record<call::ChangeJoint> {
    static constexpr std::string_view name = "ChangeJoint";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "joint", &call::ChangeJoint::joint);
        visit(2, "config", &call::ChangeJoint::config);
    }
};

template <>
struct Record<call::CreateForce> {
    static constexpr std::string_view name = "CreateForce";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "desc", &call::CreateForce::desc); }
};

template <>
struct Record<call::DestroyForce> {
    static constexpr std::string_view name = "DestroyForce";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "force", &call::DestroyForce::force); }
};

template <>
struct Record<call::ChangeForce> {
    static constexpr std::string_view name = "ChangeForce";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "force", &call::ChangeForce::force);
        visit(2, "desc", &call::ChangeForce::desc);
    }
};

template <>
struct Record<call::SetEnvironment> {
    static constexpr std::string_view name = "SetEnvironment";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "environment", &call::SetEnvironment::environment); }
};

template <>
struct Record<call::CreateCharacter> {
    static constexpr std::string_view name = "CreateCharacter";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "desc", &call::CreateCharacter::desc); }
};

template <>
struct Record<call::DestroyCharacter> {
    static constexpr std::string_view name = "DestroyCharacter";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "character", &call::DestroyCharacter::character); }
};

template <>
struct Record<call::ChangeCharacter> {
    static constexpr std::string_view name = "ChangeCharacter";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::ChangeCharacter::character);
        visit(2, "desc", &call::ChangeCharacter::desc);
    }
};

template <>
struct Record<call::SetWalkVelocity> {
    static constexpr std::string_view name = "SetWalkVelocity";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::SetWalkVelocity::character);
        visit(2, "velocity", &call::SetWalkVelocity::velocity);
    }
};

template <>
struct Record<call::SetFacing> {
    static constexpr std::string_view name = "SetFacing";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::SetFacing::character);
        visit(2, "facing", &call::SetFacing::facing);
    }
};

template <>
struct Record<call::Jump> {
    static constexpr std::string_view name = "Jump";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::Jump::character);
        visit(2, "speed", &call::Jump::speed);
    }
};

template <>
struct Record<call::Launch> {
    static constexpr std::string_view name = "Launch";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::Launch::character);
        visit(2, "velocity", &call::Launch::velocity);
    }
};

template <>
struct Record<call::SetCrouching> {
    static constexpr std::string_view name = "SetCrouching";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::SetCrouching::character);
        visit(2, "crouching", &call::SetCrouching::crouching);
    }
};

template <>
struct Record<call::TeleportCharacter> {
    static constexpr std::string_view name = "TeleportCharacter";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::TeleportCharacter::character);
        visit(2, "position", &call::TeleportCharacter::position);
    }
};

template <>
struct Record<call::AimJoint> {
    static constexpr std::string_view name = "AimJoint";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "joint", &call::AimJoint::joint);
        visit(2, "frame_a", &call::AimJoint::frame_a);
        visit(3, "motors", &call::AimJoint::motors);
    }
};

template <>
struct Record<call::ShiftOrigin> {
    static constexpr std::string_view name = "ShiftOrigin";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "offset", &call::ShiftOrigin::offset); }
};

template <>
struct Record<call::TimeTargets> {
    static constexpr std::string_view name = "TimeTargets";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "seconds", &call::TimeTargets::seconds); }
};

template <>
struct Record<call::SetBodyStates> {
    static constexpr std::string_view name = "SetBodyStates";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "bodies", &call::SetBodyStates::bodies);
        visit(2, "states", &call::SetBodyStates::states);
    }
};

template <>
struct Record<call::SetCharacterMotionStates> {
    static constexpr std::string_view name = "SetCharacterMotionStates";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "characters", &call::SetCharacterMotionStates::characters);
        visit(2, "states", &call::SetCharacterMotionStates::states);
    }
};

template <>
struct Record<call::CreateLevelBody> {
    static constexpr std::string_view name = "CreateLevelBody";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "key", &call::CreateLevelBody::key);
        visit(2, "desc", &call::CreateLevelBody::desc);
    }
};

template <>
struct Record<call::SetHistoryTicks> {
    static constexpr std::string_view name = "SetHistoryTicks";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::SetHistoryTicks::body);
        visit(2, "ticks", &call::SetHistoryTicks::ticks);
    }
};

template <>
struct Record<call::AddCharacterImpulse> {
    static constexpr std::string_view name = "AddCharacterImpulse";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::AddCharacterImpulse::character);
        visit(2, "impulse", &call::AddCharacterImpulse::impulse);
    }
};

template <>
struct Record<call::SetCharacterVelocity> {
    static constexpr std::string_view name = "SetCharacterVelocity";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::SetCharacterVelocity::character);
        visit(2, "velocity", &call::SetCharacterVelocity::velocity);
    }
};

template <>
struct Record<call::SetCharacterUp> {
    static constexpr std::string_view name = "SetCharacterUp";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "character", &call::SetCharacterUp::character);
        visit(2, "up", &call::SetCharacterUp::up);
    }
};

template <>
struct Record<call::CreateVehicle> {
    static constexpr std::string_view name = "CreateVehicle";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &call::CreateVehicle::body);
        visit(2, "desc", &call::CreateVehicle::desc);
    }
};

template <>
struct Record<call::DestroyVehicle> {
    static constexpr std::string_view name = "DestroyVehicle";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "vehicle", &call::DestroyVehicle::vehicle); }
};

template <>
struct Record<call::ChangeVehicle> {
    static constexpr std::string_view name = "ChangeVehicle";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "vehicle", &call::ChangeVehicle::vehicle);
        visit(2, "desc", &call::ChangeVehicle::desc);
    }
};

template <>
struct Record<call::SetVehicleInput> {
    static constexpr std::string_view name = "SetVehicleInput";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "vehicle", &call::SetVehicleInput::vehicle);
        visit(2, "input", &call::SetVehicleInput::input);
    }
};

template <>
struct Record<call::CreateCloth> {
    static constexpr std::string_view name = "CreateCloth";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "desc", &call::CreateCloth::desc); }
};

template <>
struct Record<call::DestroyCloth> {
    static constexpr std::string_view name = "DestroyCloth";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "cloth", &call::DestroyCloth::cloth); }
};

template <>
struct Record<call::PlaceCloth> {
    static constexpr std::string_view name = "PlaceCloth";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "cloth", &call::PlaceCloth::cloth);
        visit(2, "columns", &call::PlaceCloth::columns);
        visit(3, "teleport", &call::PlaceCloth::teleport);
    }
};

template <>
struct Record<call::PushCloth> {
    static constexpr std::string_view name = "PushCloth";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "cloth", &call::PushCloth::cloth);
        visit(2, "newton_seconds", &call::PushCloth::newton_seconds);
        visit(3, "vertex", &call::PushCloth::vertex);
    }
};

template <>
struct Record<call::EnableCloth> {
    static constexpr std::string_view name = "EnableCloth";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "cloth", &call::EnableCloth::cloth);
        visit(2, "enabled", &call::EnableCloth::enabled);
    }
};

template <>
struct Record<call::StepCloths> {
    static constexpr std::string_view name = "StepCloths";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "dt", &call::StepCloths::dt); }
};

} // namespace sinew
