#pragma once

#include "body_config.hpp"

#include <sinew/backend.hpp>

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

} // namespace call

Result<BodyId> apply(WorldCore& core, const call::CreateBody& call);
Result<> apply(WorldCore& core, const call::DestroyBody& call);
Result<> apply(WorldCore& core, const call::ChangeBody& call);
Result<> apply(WorldCore& core, const call::SetPose& call);
Result<> apply(WorldCore& core, const call::MoveKinematic& call);
Result<> apply(WorldCore& core, const call::SetVelocity& call);
Result<> apply(WorldCore& core, const call::SetAwake& call);
Result<> apply(WorldCore& core, const call::Push& call);
Result<> apply(WorldCore& core, const call::SetLayersCollide& call);
Result<> apply(WorldCore& core, const call::SetPairIgnored& call);
Result<> apply(WorldCore& core, const ClockSettings& settings);
Result<> apply(WorldCore& core, const PhysicsSettings& settings);
Result<> apply(WorldCore& core, const EventSettings& settings);

} // namespace sinew
