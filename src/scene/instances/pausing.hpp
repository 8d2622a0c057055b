#pragma once

#include "scene_core.hpp"

// Disabling and enabling an instance. Its joints rest with their bodies, and the tick passes over its clips and cues.

namespace sinew {

/// Switches on again whatever disabling the instance switched off, if that is still there.
void resume_paused(SceneCore& core, InstanceState& state);

} // namespace sinew
