#pragma once

#include "stepping/solver.hpp"

// The trigger overlaps that a step of Jolt's misses. They are reported through the solver's contact listener.

namespace sinew::jolt {

/// Finds the triggers that continuous bodies cross within one step. Jolt sweeps such bodies against solids only.
class TriggerSweep {
public:
    void before_step(const Solver& solver);
    /// Call between collision steps.
    void note_waypoints();
    /// `lost` lists, in order, the bodies that have no path.
    void after_step(Solver& solver, float collision_step_seconds, std::span<const std::uint32_t> lost);

private:
    struct Waypoint {
        const JPH::Body* body;
        JPH::RVec3 center;
    };

    /// A row of all the movers for each collision step, since a bounce bends the path.
    JPH::Array<Waypoint> waypoints_;
    std::size_t movers_ = 0;
};

/// Finds the triggers around, and for a trigger the bodies in, whatever was changed for the last step and then lay
/// still through it. Jolt looks only at pairs with a body that is awake.
void find_still_overlaps(Solver& solver);

} // namespace sinew::jolt
