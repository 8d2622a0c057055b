#pragma once

#include "solver.hpp"

#include <Jolt/Physics/PhysicsStepListener.h>

// The trigger overlaps that a step of Jolt's misses. They are reported through the solver's contact listener.

namespace sinew::jolt {

/// Finds the triggers that continuous bodies cross within one step. Jolt sweeps such bodies against solids only.
class TriggerSweep final : JPH::PhysicsStepListener {
public:
    /// Returns the listener that the step needs, or null for none.
    JPH::PhysicsStepListener* before_step(Solver& solver, int collision_steps);
    void after_step(Solver& solver, float collision_step_seconds);

private:
    struct Waypoint {
        const JPH::Body* body;
        JPH::RVec3 center;
    };

    void OnStep(const JPH::PhysicsStepListenerContext& context) override;

    /// A row of all the movers for each collision step, since a bounce bends the path.
    JPH::Array<Waypoint> waypoints_;
    std::size_t movers_ = 0;
};

/// Finds the triggers around, and for a trigger the bodies in, whatever was changed for the last step and then lay
/// still through it. Jolt looks only at pairs with a body that is awake.
void find_still_overlaps(Solver& solver);

} // namespace sinew::jolt
