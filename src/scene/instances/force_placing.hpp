#pragma once

#include <sinew/force.hpp>

// The force generators of an asset, which are described relative to a node and created in the world.

namespace sinew {

/// For a force of a description, which can have no handles.
Result<> check_described_force(const ForceDesc& force);

/// Takes its points, directions and volume from that frame into the world.
ForceDesc placed_force(ForceDesc force, const Pose& frame);

} // namespace sinew
