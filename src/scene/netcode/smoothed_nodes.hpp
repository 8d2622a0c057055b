#pragma once

#include "scene_core.hpp"

// A node is drawn with the smoothing of the nearest body at or above it that physics moves.

namespace sinew {

/// `matrix` is the slot's between the last two ticks.
Affine smoothed(const SceneCore& core, Slot slot, const Affine& matrix);
/// Counts the nodes below every smoothed body as changed.
void list_smoothed_nodes(SceneCore& core);

} // namespace sinew
