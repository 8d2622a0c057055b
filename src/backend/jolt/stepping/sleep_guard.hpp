#pragma once

#include "solver.hpp"

// Tells a body at rest from one that is only slow.

namespace sinew::jolt {

/// Jolt puts to sleep whatever has stayed within a small sphere for the sleep delay, which forgives the tremor of a
/// heap, but also stops what drifts, has just set off or is about to turn. This looks at the bodies whose delay is up,
/// and holds back those in steady motion. It keeps nothing between updates, and leaves no trace on those that it lets
/// sleep.
class SleepGuard {
public:
    /// Call before the update in which bodies may fall asleep.
    void before_update(Solver& solver, float dt);
    /// Call in that update, on one thread, once the bodies have moved and before any has been put to sleep.
    void judge(Solver& solver);
    /// Call after each try at the update.
    void after_update();
    /// Call once the step has ended.
    void after_step(Solver& solver) const;

    [[nodiscard]] bool has_candidates() const { return !candidates_.empty(); }

private:
    struct Candidate {
        JPH::Vec3 linear; ///< The velocities before the update.
        JPH::Vec3 angular;
        JPH::Body* body;
        float seconds;          ///< For how long Jolt will have seen it stay in place, after the update.
        bool held_back = false; ///< In the last try.
    };

    /// Whether any of its bodies does so. Something outside acts on an island that is `held`.
    struct Island {
        bool jointed = false;
        bool touches = false;
        bool held = false;
        bool sways = false;
    };

    void survey_islands(Solver& solver);
    Island& island_of(const JPH::Body& body);

    float dt_ = 0;
    JPH::Array<Candidate> candidates_;
    JPH::Array<Island> islands_;
};

} // namespace sinew::jolt
