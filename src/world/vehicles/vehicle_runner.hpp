#pragma once

#include <sinew/error.hpp>

// What vehicles do in a tick: those that are awake are solved, and their forces go to the backend.

namespace sinew {

struct WorldCore;

/// Call once all other forces have been added. An error leaves one vehicle out, and the tick goes on.
Result<> run_vehicles(WorldCore& core, double dt);

} // namespace sinew
