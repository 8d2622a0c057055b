#pragma once

#include "instances/asset.hpp"

// Finds which nodes were the parts and riders of a version 1 state's ragdolls. A joint's frames say where a part sits
// on its parent, which few pairs of bones match. The likeliest assignments are tried against the state's fingerprint,
// so a guess that is wrong is never returned.

namespace sinew::scene_v1 {

struct PartClue {
    std::optional<std::uint32_t> parent{}; ///< None for the hips, and if the joint has been destroyed.
    JointFrames frames{};                  ///< Of the joint to that parent.
    glm::vec3 center{0};                   ///< Of its shape, in its own frame.
    std::vector<glm::vec3> corners{};      ///< Likewise, if that is a hull. It was fitted to its riders' skin too.
};

struct RagdollClues {
    std::vector<PartClue> parts{};
    std::vector<std::optional<glm::vec3>> riders{}; ///< Where each is on its part, if it has ever been held there.
    bool is_todays = false;                         ///< Its bodies and joints are those of the asset's own ragdoll.
};

/// Ragdolls with at least the nodes, parents and riders of their parts, if any give the asset that fingerprint.
std::optional<std::vector<RagdollDesc>> find_bones(const Asset& asset, std::span<const RagdollClues> clues,
                                                   std::uint64_t fingerprint);

bool have_same_bones(const RagdollDesc& a, const RagdollDesc& b);

inline Pose rest_pose(const Asset& asset, NodeIndex node) {
    const Transform& rest = asset.at_rest[asset.skeleton.slots[node]];
    return {rest.translation, rest.rotation};
}

} // namespace sinew::scene_v1
