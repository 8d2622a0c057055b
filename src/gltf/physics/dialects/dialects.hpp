#pragma once

#include "container/table.hpp"
#include "geometry/mesh_shapes.hpp"
#include "physics/node_physics.hpp"

#include <vector>

// Tells which physics extensions a file uses, Khronos's or those of OMI that Godot writes, and calls their readers.

namespace sinew::gltf {

enum class Dialect : std::uint8_t { None, Khr, Omi };
/// By node: whose reader gives its physics.
using Dialects = std::vector<Dialect>;

/// Refuses a file whose physics is all in a dialect that is not read, and warns of one that is there as well.
Dialects find_dialects(const JsonView& root, Warnings& warnings);

/// The physics of the nodes of the scene, in order of index.
std::vector<NodePhysics> read_physics(const Dialects& dialects, MeshShapes& meshes, const ReadContext& context);

} // namespace sinew::gltf
