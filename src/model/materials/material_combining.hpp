#pragma once

#include <sinew/material.hpp>

namespace sinew {

/// The value that the solver uses for two touching materials. It does not depend on their order.
float combine(float a, CombineMode a_mode, float b, CombineMode b_mode);

} // namespace sinew
