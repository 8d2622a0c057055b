#pragma once

#include "stepping/solver.hpp"

// Moves all bodies at once, without the waking and the new search for contacts that a teleport brings.

namespace sinew::jolt {

/// backend::OriginShift documents it.
void shift_bodies(Solver& solver, std::span<const Pose> poses);

} // namespace sinew::jolt
