#pragma once

#include "saving/stored_scene.hpp"

// Version 1 names a ragdoll only in its asset's fingerprint. If today's fitter gives another, the saved one is put
// together again: its bodies and joints are in the world's snapshot, and bone_search.hpp finds their bones.

namespace sinew::scene_v1 {

/// The asset itself if the instances were made from it, or else a copy with their ragdolls. Null if no ragdolls give it
/// their fingerprint, since it is another asset.
std::shared_ptr<const Asset> asset_as_saved(std::shared_ptr<const Asset> asset,
                                            std::span<const StoredInstance* const> instances,
                                            const SnapshotData& snapshot);

} // namespace sinew::scene_v1
