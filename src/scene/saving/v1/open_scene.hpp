#pragma once

#include "saving/saved_scene.hpp"

// The one way into this folder, which opens the scenes that release 0.1 saved.

namespace sinew::scene_v1 {

/// `assets` are those of the scene that is to be restored. The result has them with the snapshot's ragdolls.
Result<FlatScene> open_scene(const SnapshotData& snapshot, Assets assets);

} // namespace sinew::scene_v1
