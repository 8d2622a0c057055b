#pragma once

#include <sinew/animation.hpp>
#include <sinew/body.hpp>
#include <sinew/ragdoll.hpp>
#include <sinew/vehicle.hpp>

#include <cstdint>
#include <optional>
#include <variant>

// What a scene does by itself at set times. Nodes, clips, ragdolls and forces are places in its SceneDesc.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types cues
/// As Scene::set_ragdoll.
struct RagdollCue {
    std::uint32_t ragdoll = 0;
    RagdollControl control{};
    std::optional<NodeIndex> limb{};
};

/// As Scene::get_up, or with any clips as Scene::get_up_with.
struct GetUpCue {
    std::uint32_t ragdoll = 0;
    float seconds = 0.6F; ///< Seconds.
    std::vector<ClipIndex> clips{};
};

/// As World::set_motion, for the solid body of the node, which is no ragdoll's part.
struct MotionCue {
    NodeIndex node = 0;
    MotionType motion = MotionType::Dynamic;
};

/// As World::add_impulse, for the solid body or ragdoll part of the node, if that is dynamic by then.
struct ImpulseCue {
    NodeIndex node = 0;
    glm::vec3 impulse{0}; ///< N s. Along the axes of the instance's placement.
};

/// As World::set_force_enabled.
struct ForceCue {
    std::uint32_t force = 0;
    bool enabled = true;
};

/// As Scene::hit, for the ragdoll part that the node moves with.
struct HitCue {
    NodeIndex node = 0;
    glm::vec3 impulse{0}; ///< N s. Along the axes of the instance's placement.
};

/// Sets the input of the vehicle that was described on the node.
struct VehicleCue {
    NodeIndex node = 0;
    VehicleInput input{};
};

/// It runs once, at the start of the tick that starts nearest to its time, and those of one time run in the order
/// given. It is skipped if its body or force has been destroyed.
struct CueDesc {
    double time = 0; ///< Simulated seconds since the instance was spawned.
    std::variant<PlayDesc, RagdollCue, GetUpCue, MotionCue, ImpulseCue, ForceCue, HitCue, VehicleCue> action{};
};
// END generated

} // namespace sinew
