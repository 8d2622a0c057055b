#pragma once

#include "vehicle_record.hpp"

// The calls that create and change vehicles, and the links between them and the bodies that they stand on.

namespace sinew {

struct WorldCore;
struct WorldState;

/// For a body that is being destroyed: destroys its vehicle, and wakes those that stand on it.
void part_from_vehicles(WorldCore& core, std::uint32_t body);

/// Makes WorldState::vehicle_supports say what the vehicle's wheels and thrusters do.
void relink_supports(WorldState& state, std::uint32_t vehicle);
[[nodiscard]] bool has_support(const WorldState& state, std::uint32_t chassis, std::uint32_t ground);

/// Calls visit(body) for the ground of each wheel and thruster that has one.
void for_each_ground(const VehicleRecord& record, auto visit) {
    for (const WheelMotion& wheel : record.wheels) {
        if (wheel.ground != no_index) visit(wheel.ground);
    }
    for (const ThrusterMotion& thruster : record.thrusters) {
        if (thruster.ground != no_index) visit(thruster.ground);
    }
}

/// The same wheel with no ground.
inline WheelMotion lifted(const WheelMotion& wheel) {
    return {wheel.spin, wheel.angle, wheel.compression, wheel.previous_compression};
}

} // namespace sinew
