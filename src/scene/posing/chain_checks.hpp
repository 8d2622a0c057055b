#pragma once

#include "instances/asset.hpp"
#include "posing_state.hpp"

// The checks of what users ask of an instance's bones, which also hold for what comes from a file. Nodes are the
// asset's own. Each returns its description with the defaults filled in.

namespace sinew {

inline constexpr std::size_t most_iks = 256;

Result<IkDesc> checked_ik(IkDesc desc, const Asset& asset);
Result<FootPlantingDesc> checked_planting(FootPlantingDesc desc, const Asset& asset);
Result<RootMotionDesc> checked_root_motion(RootMotionDesc desc, const Asset& asset);

} // namespace sinew
