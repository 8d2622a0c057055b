#pragma once

#include <sinew/settings.hpp>

namespace sinew {

Result<> check_capacity(const Capacity& capacity);
Result<> check_physics_settings(const PhysicsSettings& settings);

} // namespace sinew
