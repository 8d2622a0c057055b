#pragma once

#include "internals/sleep_spheres.hpp"
#include "stepping/solver.hpp"

#include <vector>

namespace sinew::jolt {

/// Keeps awake what touches a running surface, however slow that is and even if the body is held up.
class CarriedBodies {
public:
    /// Call in an update, on one thread, once contacts have been found.
    void hold_awake(Solver& solver) {
        for (const std::uint32_t index : solver.contacts.carried.take()) {
            JPH::Body* body = bodies_.emplace_back(solver.bodies.records[index].body);
            // Zero would not do, as the sleep delay may be shorter than a step.
            sleep_timer(*body) = -FLT_MAX;
        }
    }

    /// Call after each try at the update.
    void after_update() {
        for (JPH::Body* body : bodies_) body->ResetSleepTimer();
        bodies_.clear();
    }

private:
    std::vector<JPH::Body*> bodies_;
};

} // namespace sinew::jolt
