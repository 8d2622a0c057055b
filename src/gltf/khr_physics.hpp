#pragma once

#include "mesh_shapes.hpp"
#include "node_physics.hpp"
#include "nodes.hpp"

#include <string_view>
#include <vector>

namespace sinew::gltf {

inline constexpr std::string_view khr_physics = "KHR_physics_rigid_bodies";

/// Reads that extension from the nodes of the scene, in order of index.
std::vector<NodePhysics> read_khr_physics(const JsonView& root, const Nodes& nodes, MeshShapes& meshes,
                                          Warnings& warnings);

} // namespace sinew::gltf
