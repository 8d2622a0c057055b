#pragma once

#include "rig.hpp"

// The few vertices of a skin that can touch a floor.

namespace sinew::retargeting {

/// Sets RigNode::outline, from skins that have been checked.
void add_outlines(Rig& rig);

} // namespace sinew::retargeting
