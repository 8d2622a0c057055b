#pragma once

#include <sinew/error.hpp>

namespace sinew {

struct WorldCore;

/// Adds the forces of all generators for the coming tick. A result that is not finite is left out, and is the error.
Result<> run_forces(WorldCore& core, double dt, int collision_steps);

} // namespace sinew
