#pragma once

#include <sinew/error.hpp>

#include <optional>

// The tick, phase by phase, and the two ways to run it. docs/architecture.md has a table of the phases.

namespace sinew {

class World;
struct WorldCore;

// `world` is what the user's callbacks are given.
/// World::update: runs the ticks that are due, and returns how many.
Result<int> run_frame(World& world, WorldCore& core, double frame_seconds);
/// `ticks_left` counts this tick and those that kinematic targets are to be spread over after it.
Result<> run_single_tick(World& world, WorldCore& core, double dt, std::optional<int> collision_steps,
                         int ticks_left = 1);

} // namespace sinew
