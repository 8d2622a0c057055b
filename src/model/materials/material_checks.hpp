#pragma once

#include <sinew/material.hpp>

namespace sinew {

Result<> check_material(const Material& material);

} // namespace sinew
