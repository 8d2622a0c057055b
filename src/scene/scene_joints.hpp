#pragma once

#include "hierarchy.hpp"
#include "scene_core.hpp"

namespace sinew {

/// Creates the joints, once the core has its bodies.
Result<> add_joints(SceneCore& core, const Hierarchy& hierarchy, std::span<const SceneJointDesc> joints);

} // namespace sinew
