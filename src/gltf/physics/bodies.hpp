#pragma once

#include "animation/nodes.hpp"
#include "node_physics.hpp"

#include <span>
#include <vector>

namespace sinew::gltf {

/// Gathers colliders into the bodies that own them, with the nodes' scales worked in. Bodies keep the order of
/// `physics`, and a node's solid body comes before its trigger.
std::vector<SceneBodyDesc> assemble_bodies(const Nodes& nodes, std::span<const NodePhysics> physics,
                                           Warnings& warnings);

} // namespace sinew::gltf
