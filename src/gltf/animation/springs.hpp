#pragma once

#include "container/read_budget.hpp"
#include "container/table.hpp"

// Spring bones, from `extras.sinew`, VRMC_springBone, or the secondary animation of VRM 0.

namespace sinew::gltf {

/// A bone that several of those name is the first's. `scale` is the metres in a file unit.
std::vector<SpringChainDesc> read_springs(const ReadContext& context, float scale, ReadBudget& budget);

} // namespace sinew::gltf
