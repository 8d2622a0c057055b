#pragma once

#include <sinew/force.hpp>

namespace sinew {

/// For a force of a description, which can have no handles.
Result<> check_described_force(const ForceDesc& force);

/// Takes its points, directions and volume from that frame into the world.
ForceDesc placed_force(ForceDesc force, const Pose& frame);

} // namespace sinew
