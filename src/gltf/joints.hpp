#pragma once

#include "node_physics.hpp"
#include "nodes.hpp"

#include <span>
#include <vector>

namespace sinew::gltf {

/// The nodes' joints in the order of `physics`, with mirroring and the file's unit, `scale` metres, worked in.
std::vector<SceneJointDesc> assemble_joints(const Nodes& nodes, std::span<const NodePhysics> physics,
                                            std::span<const SceneBodyDesc> bodies, float scale, Warnings& warnings);

} // namespace sinew::gltf
