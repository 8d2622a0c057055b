#pragma once

#include <sinew/force.hpp>

#include <array>

// The checks of a ForceDesc that need no world, so that the glTF loader can make them too.

namespace sinew {

/// Checks all but its handles, and the name of a custom generator.
Result<> check_force(const ForceDesc& desc);

/// The two ends of either kind of spring; nothing for a field.
std::optional<std::array<BodyOrWorld, 2>> spring_ends(const Generator& generator);

} // namespace sinew
