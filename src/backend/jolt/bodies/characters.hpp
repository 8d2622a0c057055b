#pragma once

#include "stepping/solver.hpp"

// Runs the geometry's character controller, and passes what it does on to the solver's bodies.

namespace sinew::jolt {

/// backend::Backend documents it.
void move_characters(Solver& solver, std::span<backend::Character> characters, float dt,
                     std::vector<backend::FoundContact>& contacts);

} // namespace sinew::jolt
