#pragma once

#include "animation/nodes.hpp"
#include "node_physics.hpp"

#include <span>
#include <vector>

// From the joints of nodes to SceneJointDescs. Every glTF joint is a six-degree-of-freedom one.

namespace sinew::gltf {

/// -1 if a scale with those signs reverses the axis, and else 1.
float mirrored_sign(JointAxis axis, glm::dvec3 mirror);

/// By node: the nearest one at or above it that has a solid body.
std::vector<std::optional<NodeIndex>> body_nodes(std::span<const NodeDesc> nodes, const Hierarchy& hierarchy,
                                                 std::span<const SceneBodyDesc> bodies);

/// The nodes' joints in the order of `physics`, with mirroring and the file's unit, `scale` metres, worked in.
std::vector<SceneJointDesc> assemble_joints(const Nodes& nodes, std::span<const NodePhysics> physics,
                                            std::span<const SceneBodyDesc> bodies, float scale, Warnings& warnings);

} // namespace sinew::gltf
