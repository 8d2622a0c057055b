#pragma once

#include <sinew/error.hpp>

// The `forces` phase of a tick. It samples each generator's bodies, applies the laws of force_laws.hpp, and decides who
// must stay awake. Generators run in the order of their indices, so their sum rounds alike on every run.

namespace sinew {

struct WorldCore;

/// Adds the forces of all generators for the coming tick. A result that is not finite is left out, and is the error.
Result<> run_forces(WorldCore& core, double dt, int collision_steps);

} // namespace sinew
