#pragma once

#include "contacts/carried_bodies.hpp"
#include "contacts/rolling_friction.hpp"
#include "contacts/trigger_sweep.hpp"
#include "internals/checkpoint.hpp"
#include "joints/joint_table.hpp"
#include "sleep_guard.hpp"
#include "solver.hpp"

#include <mutex>

// The order of work in one step.

namespace sinew::jolt {

/// Runs a step as one Jolt update for each collision step. One that overflows the contact capacity is undone and run
/// again with more, and a body that is no longer finite is taken out of play before the next can spread that.
class Stepper final : JobRunner::PhaseListener {
public:
    Stepper(Solver& solver, JointTable& joints, TriggerSweep& sweep)
        : solver_(solver), joints_(joints), sweep_(sweep) {}

    /// Fills `moved` with every body that was awake in the step.
    Result<> step(float dt, int collision_steps, std::vector<backend::MovedBody>& moved);

private:
    struct Load {
        JPH::Body* body;
        JPH::Vec3 force;
        JPH::Vec3 torque;
    };

    void before_collisions() override;
    void before_islands() override;
    void before_solving() override;
    void before_sleeping() override;

    void save_forces();
    bool update(float dt, bool is_first, bool is_last);
    void park_non_finite_bodies();
    void stop_overflowing_spins(float dt);
    void park(JPH::Body& body);
    void read_back(std::vector<backend::MovedBody>& moved);

    Solver& solver_;
    JointTable& joints_;
    TriggerSweep& sweep_;

    Checkpoint checkpoint_;
    std::mutex mutex_;
    bool is_second_try_ = false;
    bool velocities_are_stale_ = false;
    RollingFriction rolling_;
    CarriedBodies carried_;
    SleepGuard sleep_guard_;
    bool awaits_judging_ = false;
    bool lacked_memory_ = false; ///< To grow, in this step.

    JPH::Array<Load> loads_;
    std::vector<std::uint32_t> parked_;
    std::vector<std::uint32_t> overflowed_;
};

} // namespace sinew::jolt
