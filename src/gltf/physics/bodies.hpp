#pragma once

#include "animation/nodes.hpp"
#include "node_physics.hpp"

#include <span>
#include <vector>

// From the physics of nodes to bodies. A collider belongs to the nearest node at or above it that has a motion, and is
// a static body of its own if there is none.

namespace sinew::gltf {

/// Fills in the scene's colliders, and gathers them into the bodies that own them, with the nodes' scales worked in.
/// Bodies keep the order of `physics`, and a node's solid body comes before its trigger.
void assemble_bodies(SceneDesc& scene, const Nodes& nodes, std::span<const NodePhysics> physics, Warnings& warnings);

} // namespace sinew::gltf
