#pragma once

#include <sinew/error.hpp>

#include <cstdint>

// Kinematic targets: poses that bodies are to reach by the end of a tick or a frame. A body gets there by a velocity,
// (target - pose) / time left, and not by a teleport, so that it pushes and carries what it touches.

namespace sinew {

struct WorldCore;

/// Forgets the body's target, if it has one, and leaves its velocity as it is.
void cancel_target(WorldCore& core, std::uint32_t body);
/// Sets the velocities for a tick that has `ticks_left - 1` more after it in its frame.
void drive_to_targets(WorldCore& core, double dt, int ticks_left);

/// Makes the targets that were given since the last frame due that many seconds after the last tick.
Result<> time_targets(WorldCore& core, double seconds);
/// How many ticks, this one included, a move has left: 1 exactly if it ends in this one. A move with no time has
/// `ticks_left`. One with a time has this tick taken off it.
double take_tick(double& seconds_left, double dt, int ticks_left);

} // namespace sinew
