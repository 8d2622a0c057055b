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

/// Appends the primitives of that node's mesh, with weights if the node has a skin. Throws a Fault.
void add_meshes(SkinDesc& skin, const JsonView& root, NodeIndex node, Accessors& accessors);

} // namespace sinew::gltf
