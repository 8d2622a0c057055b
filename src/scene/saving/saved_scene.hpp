#pragma once

#include "scene_core.hpp"

// A scene's share of a snapshot in memory. It is a plain copy, by slot, and is translated only for a file or for
// another scene.

namespace sinew {

struct SavedScene final : ExtensionState {
    Assets assets; ///< Shared with the scene, so their ragdolls cost a snapshot nothing.
    SceneState state;
    std::vector<SlotEdit> edits; ///< In order of slot.

    [[nodiscard]] std::vector<std::byte> encode() const override;
};

/// Replaces the contents of `edits`.
void list_edits(const SceneCore& core, std::vector<SlotEdit>& edits);

} // namespace sinew
