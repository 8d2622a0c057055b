#pragma once

#include "json_view.hpp"
#include "node_physics.hpp"

namespace sinew::gltf {

/// Reads one entry of physicsJoints.
JointRules read_joint_rules(const JsonView& json, Warnings& warnings);

} // namespace sinew::gltf
