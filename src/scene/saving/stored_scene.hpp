#pragma once

#include "saved_scene.hpp"

// A scene's state as files hold it: by node, so that it does not depend on how the graph is laid out in memory.
// docs/scene-format.md describes it. Nodes are the asset's own.

namespace sinew {

/// A node of an instance, or the hidden root above one of its ragdolls, or with neither its placement.
struct NodeAddress {
    std::uint32_t instance = 0;
    std::optional<NodeIndex> node{};
    std::optional<std::uint32_t> ragdoll{};
};

struct HeldNode {
    NodeIndex node = 0;
    Transform local{};
};

struct StoredPlayback {
    Playback playback{};       ///< Without its mask.
    std::vector<float> mask{}; ///< Empty, or by node.
};

struct StoredRagdoll {
    RagdollRecord record{};                      ///< Without its held_locals.
    std::optional<std::vector<HeldNode>> held{}; ///< Those that are not the identity, if any pose is held.
};

struct StoredInstance {
    InstanceState state{}; ///< Without the three lists that follow.
    std::vector<StoredRagdoll> ragdolls{};
    std::vector<StoredPlayback> playbacks{};
    std::vector<NodeIndex> taken{};
};

struct StoredEdit {
    NodeAddress address{};
    Transform base{};
    std::optional<Binding> solid{};
    std::optional<Binding> trigger{};
};

struct StoredMove {
    NodeAddress address{};
    Transform target{};
    double seconds_left = 0;
};

struct StoredAsset {
    std::uint64_t fingerprint = 0; ///< Fingerprint::without_parts.
    std::vector<RagdollDesc> ragdolls{};
    std::optional<Behaviour> behaviour{};  ///< It is not checked in a file that lacks it.
    std::optional<AssetTrace> removed{};   ///< It then has no ragdolls here.
    std::optional<std::uint64_t> posing{}; ///< From posing_fingerprint. It is not checked in a file that lacks it.
};

struct StoredScene {
    std::vector<std::optional<StoredAsset>> assets{}; ///< By AssetIndex, for those that have had an instance.
    SceneState state{};                               ///< Without its instances and moves.
    std::vector<StoredInstance> instances{};
    std::vector<StoredEdit> edits{};
    std::vector<StoredMove> moves{};
    std::optional<BegunTick> begun{};
};

StoredScene by_node(const FlatScene& saved);

/// Checks it, and lays it out for `assets`, which must be those that it was made with.
Result<FlatScene> by_slot(StoredScene stored, Assets assets);

/// stored_posing.cpp: whether all that acts on the pose of an instance from a file suits its asset.
bool has_usable_posing(const InstanceState& state, const Asset& asset);

StoredRagdoll stored_ragdoll(RagdollRecord record, const RagdollModel& model, const Skeleton& skeleton);
/// Checks it, as what comes from a file may be anything.
Result<RagdollRecord> restored_ragdoll(StoredRagdoll stored, const RagdollModel& model, const Skeleton& skeleton);

/// The assets of a scene, with the ragdolls of the stored ones. Fails if they differ otherwise.
Result<Assets> with_stored_ragdolls(Assets assets, const StoredScene& stored);

/// For a state that with_stored_ragdolls has accepted: why it will go on otherwise in this scene, or nothing.
std::string unmatched_cues(const Assets& assets, const StoredScene& stored);

// The ways in which a state is refused.
std::unexpected<Error> damaged_scene();
std::unexpected<Error> missing_asset(AssetIndex asset, std::size_t count);
std::unexpected<Error> removed_asset(AssetIndex asset);
std::unexpected<Error> another_scene(AssetIndex asset);

} // namespace sinew
