#pragma once

#include "buffers/accessors.hpp"
#include "nodes.hpp"

#include <sinew/scene.hpp>

#include <span>
#include <vector>

// Tells a figure of rigid meshes from the doors, wheels and pendulums of a level. It goes by the meshes' bounds, so a
// file with no such figure has none of its vertices read.

namespace sinew::gltf {

/// For a scene that has its bodies, clips and skins. A node among `marked` makes a figure of all that is below it.
std::vector<SkinDesc> read_rigid_figures(const SceneDesc& scene, const JsonView& root, const Nodes& nodes,
                                         std::span<const NodeIndex> marked, Accessors& accessors, Warnings& warnings);

} // namespace sinew::gltf
