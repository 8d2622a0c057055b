#pragma once

#include "buffers/accessors.hpp"
#include "nodes.hpp"

#include <sinew/rig.hpp>

#include <vector>

// Reads `skins`, for joint matrices, and their meshes, for fitting ragdolls.

namespace sinew::gltf {

/// Every skin at its glTF index, with the meshes that it moves in the scene. A mesh that cannot be read is left out
/// with a warning, since a simulation needs none.
std::vector<SkinDesc> read_skins(const JsonView& root, const Nodes& nodes, Accessors& accessors, Warnings& warnings);

} // namespace sinew::gltf
