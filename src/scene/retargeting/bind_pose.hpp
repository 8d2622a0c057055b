#pragma once

#include "rig.hpp"

// Many files leave their nodes in some frame of a clip, but their skins still tell how the figure was modelled.

namespace sinew::retargeting {

/// Changes the reference pose from the nodes at rest to the bind pose, if that differs and fits the bones.
void take_bind_pose(Rig& rig);

} // namespace sinew::retargeting
