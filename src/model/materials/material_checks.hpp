#pragma once

#include <sinew/material.hpp>

// The ranges of a Material's values. An error names the material.

namespace sinew {

Result<> check_material(const Material& material);

} // namespace sinew
