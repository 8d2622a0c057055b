#pragma once

#include <sinew/error.hpp>
#include <sinew/vehicle.hpp>

// The ranges of a vehicle's description and of its input. An error names the part, as in "wheels[2]".

namespace sinew {

Result<> check_wheel(const WheelDesc& wheel);
Result<> check_thruster(const ThrusterDesc& thruster);
Result<> check_vehicle(const VehicleDesc& desc);
Result<> check_vehicle_input(const VehicleInput& input, const VehicleDesc& desc);

} // namespace sinew
