#pragma once

#include "scene_core.hpp"

namespace sinew {

/// Gives the instance's bodies and joints the values that its clips have changed since the last tick.
void apply_properties(SceneCore& core, std::uint32_t instance);

} // namespace sinew
