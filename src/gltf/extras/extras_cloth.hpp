#pragma once

#include "animation/nodes.hpp"
#include "buffers/accessors.hpp"

// `extras.sinew.cloth`, which makes a node's mesh a cloth. Its vertices are those of the primitives, one after another.

namespace sinew::gltf {

/// Comes after the skins, from which it takes those meshes so that no ragdoll is fitted to them. `materials` is by
/// node.
void read_cloths(SceneDesc& scene, const JsonView& root, const Nodes& nodes, std::span<const MaterialRef> materials,
                 Accessors& accessors, Warnings& warnings);

} // namespace sinew::gltf
