#include "content_hasher.hpp"
#include "netcode/peer_order.hpp"
#include "saved_scene.hpp"

#include <algorithm>

// Scene::hash. It numbers the slots in a way of its own, which does not depend on how many lanes a vector has.

namespace sinew {
namespace {

/// The hash of release 0.1 counted four slots before the first instance, and padded each instance to a multiple of it.
constexpr Slot hashed_block = 4;

Slot hashed_size(const InstanceLayout& instance) {
    return (instance.asset->skeleton.size() + hashed_block - 1) / hashed_block * hashed_block;
}

/// For items with a `slot`.
void renumber_for_hash(const SceneCore& core, auto& items) {
    if (items.empty()) return;
    std::vector<Slot> roots{hashed_block};
    for (const InstanceLayout& instance : core.instances) roots.push_back(roots.back() + hashed_size(instance));
    for (auto& item : items) {
        const std::uint32_t instance = core.slots[item.slot].instance;
        item.slot = roots[instance] + (item.slot - core.instances[instance].root);
    }
}

SceneState renumbered_state(const SceneCore& core) {
    SceneState state = core.state;
    renumber_for_hash(core, state.moves);
    for (std::size_t i = 0; i < state.instances.size(); ++i) {
        for (Playback& playback : state.instances[i].playbacks) {
            if (!playback.mask.empty()) playback.mask.resize(hashed_size(core.instances[i]));
        }
    }
    return state;
}

/// For a world with game ids: each instance by itself, with its slots counted from its root.
std::uint64_t hash_in_peer_order(const SceneCore& core) {
    std::vector<std::vector<NodeMove>> moves(core.instances.size());
    for (const NodeMove& move : core.state.moves) moves[core.slots[move.slot].instance].push_back(move);
    std::vector<BodyId> guessed = core.state.guessed;
    std::ranges::sort(guessed, {}, &BodyId::index);

    ContentHasher hasher;
    hasher(core.world.hash(), guessed);
    std::vector<SlotEdit> edits;
    for (const std::uint32_t index : in_peer_order(core.state.instances)) {
        InstanceState instance = core.state.instances[index];
        forget_past(instance);
        for (Playback& playback : instance.playbacks) {
            if (!playback.mask.empty()) playback.mask.resize(hashed_size(core.instances[index]));
        }
        edits.clear();
        list_edits(core, index, edits);
        std::ranges::sort(moves[index], {}, &NodeMove::slot);
        for (SlotEdit& edit : edits) edit.slot -= core.instances[index].root;
        for (NodeMove& move : moves[index]) move.slot -= core.instances[index].root;
        hasher(instance, edits, moves[index]);
        hasher.digest();
    }
    return hasher.digest();
}

} // namespace

std::uint64_t SceneCore::hash() const {
    // A scene that adds nothing to its world has the world's hash, and so agrees with a replay.
    const auto is_bare = [](const InstanceState& it) {
        return it.playbacks.empty() && it.ragdolls.empty() && it.age == 0 && it.enabled && it.sampling_interval == 1 &&
               !it.root_motion && identical(it.posing, defaults_of<Posing>()) && it.base_values.empty() &&
               it.applied_values.empty() && it.colliders.empty();
    };
    std::vector<SlotEdit> edits;
    for (std::uint32_t i = 0; i < instances.size(); ++i) list_edits(*this, i, edits);
    if (edits.empty() && state.moves.empty() && std::ranges::all_of(state.instances, is_bare)) return world.hash();

    if (world.max_game_id() != 0) return hash_in_peer_order(*this);
    renumber_for_hash(*this, edits);
    const auto has_mask = [](const InstanceState& it) {
        return std::ranges::any_of(it.playbacks, [](const Playback& playback) { return !playback.mask.empty(); });
    };
    ContentHasher hasher;
    if (state.moves.empty() && std::ranges::none_of(state.instances, has_mask)) {
        hasher(world.hash(), state, edits);
    } else {
        hasher(world.hash(), renumbered_state(*this), edits);
    }
    return hasher.digest();
}

} // namespace sinew
