#pragma once

#include "characters/crowd.hpp"
#include "stepping/solver.hpp"

// Runs the geometry's character controller, and passes what it does on to the solver's bodies.

namespace sinew::jolt {

/// backend::Backend documents it. `moved` is from the last step.
void move_characters(Solver& solver, Crowd& crowd, std::span<const backend::MovedBody> moved,
                     std::span<backend::Character> characters, float dt, std::vector<backend::FoundContact>& contacts);

} // namespace sinew::jolt
