#pragma once

#include "scene_core.hpp"

namespace sinew {

/// Steps the instance's spring bones, once its nodes have moved in the tick, and marks them dirty.
void swing_springs(SceneCore& core, std::uint32_t instance, float dt);

} // namespace sinew
