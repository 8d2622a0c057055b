#pragma once

#include <sinew/material.hpp>

// The friction or restitution of a contact, from those of its two materials.

namespace sinew {

/// The value that the solver uses for two touching materials. It does not depend on their order. If the modes differ,
/// the one that comes first in CombineMode wins.
float combine(float a, CombineMode a_mode, float b, CombineMode b_mode);

} // namespace sinew
