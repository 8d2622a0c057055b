#pragma once

#include "container/json_view.hpp"

#include <sinew/humanoid.hpp>

#include <vector>

// Reads which node is which part of a VRM's body.

namespace sinew::gltf {

/// From VRMC_vrm, or else from VRM 0's extension. A faulty table gives a warning and no bones.
std::vector<HumanoidBone> read_humanoid_table(const JsonView& root, Warnings& warnings);

} // namespace sinew::gltf
