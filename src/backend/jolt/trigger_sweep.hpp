#pragma once

#include "solver.hpp"

namespace sinew::jolt {

/// Finds the triggers that continuous bodies cross within one step. Jolt sweeps such bodies against solids only.
class TriggerSweep {
public:
    void before_step(Solver& solver);
    /// Reports through the solver's contact listener.
    void after_step(Solver& solver, float dt);

private:
    struct Start {
        std::uint32_t index;
        JPH::RVec3 center;
    };

    JPH::Array<Start> starts_;
};

} // namespace sinew::jolt
