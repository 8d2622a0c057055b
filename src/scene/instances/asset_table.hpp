#pragma once

#include "scene_core.hpp"

// Adding a scene's assets, and removing them. A removed one leaves a stand-in, so that no index of an asset, instance,
// node or ragdoll changes, and neither does the hash.

namespace sinew {

/// Returns its index: that of a removed one like it, or else the next.
AssetIndex add_to_table(SceneCore& core, std::shared_ptr<const Asset> asset);
Result<> remove_from_table(SceneCore& core, AssetIndex asset);
/// Fails if there is no such asset, or no longer.
Result<> check_asset_index(const SceneCore& core, AssetIndex asset);

AssetTrace trace_of(const Asset& asset);
/// `fingerprint` is Fingerprint::without_parts.
std::shared_ptr<const Asset> make_stand_in(const AssetTrace& trace, std::uint64_t fingerprint,
                                           const Behaviour& behaviour);
/// Whether the first is what the second leaves when it is removed.
bool stands_in_for(const Asset& stand_in, const Asset& asset);

} // namespace sinew
