#pragma once

#include "clips/clip.hpp"
#include "ragdolls/ragdoll_model.hpp"

namespace sinew {

/// What the instances of one description share. Slot 0 of the skeleton is an instance's placement.
struct Asset {
    static Result<Asset> create(const SceneDesc& desc);

    SceneDesc desc; ///< Without its clips and the meshes of its skins, and with its cues in order of time.
    Skeleton skeleton;
    std::vector<Transform> at_rest; ///< By slot, relative to the placement's pose.
    std::vector<Clip> clips;
    std::vector<RagdollModel> ragdolls;
    std::vector<bool> coasts;               ///< By body: it is not dynamic, but leads its node all the same.
    std::vector<std::uint32_t> joint_order; ///< By their node `a`.
    std::uint64_t fingerprint = 0;          ///< Tells it from other assets, in snapshots.
};

} // namespace sinew
