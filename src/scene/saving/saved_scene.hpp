#pragma once

#include "begun_tick.hpp"
#include "scene_core.hpp"

// A scene's share of a snapshot in memory. It is by slot, and is translated only for a file or for another scene.

namespace sinew {

/// It shares the instances that have not changed with the snapshot before it.
struct SavedScene final : ExtensionState {
    Assets assets; ///< Shared with the scene, so their ragdolls cost a snapshot nothing.
    Saved<SavedInstance> instances;
    std::vector<NodeMove> moves;
    std::vector<BodyId> guessed;
    std::optional<BegunTick> begun;

    [[nodiscard]] std::vector<std::byte> encode() const override;
};

/// The same as a plain copy, on its way to or from a file or another scene.
struct FlatScene {
    Assets assets;
    SceneState state;
    std::vector<SlotEdit> edits; ///< In order of slot.
    std::optional<BegunTick> begun{};
};

/// Appends the instance's, in order of slot.
void list_edits(const SceneCore& core, std::uint32_t instance, std::vector<SlotEdit>& edits);

} // namespace sinew
