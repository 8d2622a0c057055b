#pragma once

#include "behaviour.hpp"
#include "clips/clip.hpp"
#include "cloth/worn_cloth.hpp"
#include "colliders/collider_model.hpp"
#include "fingerprint.hpp"
#include "ragdolls/ragdoll_model.hpp"
#include "springs/spring_model.hpp"
#include "values/channels.hpp"

// A SceneDesc, checked and made ready to be spawned.

namespace sinew {

/// What a removed asset leaves behind: enough to know it again, and to keep the places of its despawned instances.
struct AssetTrace {
    std::uint64_t fingerprint = 0; ///< Fingerprint::whole.
    std::uint32_t nodes = 0;
    std::uint32_t hidden_roots = 0; ///< Beside the placement.
    std::uint32_t ragdolls = 0;

    friend bool operator==(const AssetTrace&, const AssetTrace&) = default;
};

/// What the instances of one description share. Slot 0 of the skeleton is an instance's placement.
struct Asset {
    static Result<Asset> create(const SceneDesc& desc);
    /// The same asset with as many other ragdolls, such as those of a saved state.
    [[nodiscard]] Result<Asset> with_ragdolls(std::vector<RagdollDesc> others) const;

    [[nodiscard]] glm::vec3 facing(NodeIndex node) const {
        return facings.empty() ? glm::vec3(0, 0, 1) : facings[node];
    }

    static PreparedAsset wrap(std::shared_ptr<const Asset> asset) { return PreparedAsset(std::move(asset)); }
    static const std::shared_ptr<const Asset>& of(const PreparedAsset& prepared) { return prepared.asset_; }

    /// Without the surfaces of its skins, and with its cues in order of time. It has its clips only if other ragdolls
    /// could move its nodes to other slots, or an older state may lack its ragdoll.
    SceneDesc desc;
    Skeleton skeleton;
    std::vector<Transform> at_rest; ///< By slot, relative to the placement's pose.
    std::vector<Clip> clips;
    std::vector<bool> animated;     ///< By slot: some clip moves or turns it.
    std::vector<glm::vec3> facings; ///< From find_facings.
    Channels channels;
    std::vector<RagdollModel> ragdolls;
    SpringModel springs;
    ColliderModel colliders;
    std::vector<WornCloth> cloths;
    std::vector<bool> coasts;               ///< By body: it is not dynamic, but leads its node all the same.
    std::vector<std::uint32_t> joint_order; ///< By their node `a`.
    Fingerprint fingerprint;
    Behaviour behaviour;
    std::uint64_t posing = 0; ///< From posing_fingerprint.
    std::uint64_t origin = 0; ///< Unique in the process, but for what with_ragdolls makes of it.
    bool approximate = false; ///< Its ragdolls were worked out from a version 1 state, and so only to within rounding.
    bool removed = false;     ///< It only stands in for one, with as many blank nodes and ragdolls.
};

/// By AssetIndex. Snapshots share them with their scene.
using Assets = std::vector<std::shared_ptr<const Asset>>;

} // namespace sinew
