#pragma once

#include <sinew/body.hpp>
#include <sinew/error.hpp>
#include <sinew/vehicle.hpp>

// Vehicles that drive well, sized from the bounds and the mass of a body.

namespace sinew {

Result<VehicleDesc> fitted_vehicle(const Shape& shape, const MassProperties& mass, VehicleLayout layout);

} // namespace sinew
