#pragma once

#include "authored_figures.hpp"

// Ragdolls from custom properties on bones, as Blender exports them. docs/rigging.md has the keys.

namespace sinew::gltf {

/// Adds the ragdolls that are described in the `extras` of nodes. `in_scene` is as in Nodes.
void read_extras_ragdolls(SceneDesc& scene, const JsonView& root, const std::vector<bool>& in_scene,
                          AuthoredFigures& figures, Warnings& warnings);

} // namespace sinew::gltf
