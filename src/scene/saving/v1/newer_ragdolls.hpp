#pragma once

#include "instances/asset.hpp"

// Release 0.1 fitted no ragdoll to a figure of rigid meshes, so its states, and those that go on from them, have none.

namespace sinew::scene_v1 {

/// The asset with only `count` ragdolls, if those that are too many have no skin, and else the asset itself. The
/// state's fingerprint tells whether that was right.
std::shared_ptr<const Asset> without_newer_ragdolls(const std::shared_ptr<const Asset>& asset, std::size_t count);

} // namespace sinew::scene_v1
