#pragma once

#include "anatomy.hpp"

// Gives each part the shape of the skin that it moves, the same on both sides, and those of its props.

namespace sinew::fitting {

/// For parts that stand for the anatomy's segments, in their order. Returns their volumes in m^3, without the props'.
std::vector<double> give_shapes(std::span<RagdollPart> parts, const Anatomy& anatomy, const Overrides& overrides,
                                bool with_props);

} // namespace sinew::fitting
