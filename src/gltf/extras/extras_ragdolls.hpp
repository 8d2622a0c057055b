#pragma once

#include "authored_figures.hpp"

// Ragdolls from custom properties on bones, as Blender exports them. docs/rigging.md has the keys.

namespace sinew::gltf {

/// Adds the ragdolls that are described in the `extras` of nodes. `in_scene` is as in Nodes. Returns the bones
/// whose colliders are too few to make a ragdoll, and are left for read_overrides.
std::vector<NodeIndex> read_extras_ragdolls(SceneDesc& scene, const JsonView& root, const std::vector<bool>& in_scene,
                                            AuthoredFigures& figures, Warnings& warnings);

} // namespace sinew::gltf
