#pragma once

#include "solver.hpp"

namespace sinew::jolt {

/// backend::Backend documents it.
void move_characters(Solver& solver, std::span<backend::Character> characters, float dt,
                     std::vector<backend::FoundContact>& contacts);

} // namespace sinew::jolt
