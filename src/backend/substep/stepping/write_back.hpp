#pragma once

#include "simulation.hpp"
#include "solver/solver_bodies.hpp"

// The end of a step for one body: its new state, and whether it has come to rest.

namespace sinew::substep {

/// `travel` is that of its centre of mass. Safe on many threads at once, for different bodies.
void write_back(Simulation& simulation, AwakeBody& awake, const Motion& velocity, const Motion& travel,
                JPH::QuatArg rotation, float dt);

/// The whole step of a kinematic body.
void move_kinematic(Simulation& simulation, AwakeBody& awake, float dt);

} // namespace sinew::substep
