#pragma once

#include <sinew/force.hpp>

#include <cstdint>

// The test of static equilibrium that lets a body sleep under force generators: the sum of forces and of torques is 0.

namespace sinew {

struct WorldCore;

/// What one generator would do to a body if it stood still, as it would in sleep.
struct RestingLoad {
    std::uint32_t body = 0;
    std::uint32_t generator = 0;
    Wrench wrench{};
    /// How far rounding of the pose can move them.
    float force_error = 0;
    float torque_error = 0;
};

/// Whether it may sleep, and no contact or joint can be what holds it.
bool sleeps_by_balance(const WorldCore& core, std::uint32_t body);

/// Whether some point of it is faster than the world's sleep speed.
bool is_moving(const WorldCore& core, std::uint32_t body, const BodyState& state);

/// Keeps awake the bodies whose loads in `core.scratch.resting_loads` do not cancel their weight.
void keep_unbalanced_awake(WorldCore& core, float dt);

} // namespace sinew
