#pragma once

#include "bounces/bounces.hpp"
#include "collision/narrow_phase.hpp"
#include "collision/seams.hpp"
#include "contact_reports.hpp"
#include "solver/group_solver.hpp"
#include "sweeps.hpp"

// The order of a step.

namespace sinew::substep {

class Stepper {
public:
    explicit Stepper(Simulation& simulation)
        : simulation_(simulation), narrow_phase_(simulation), solvers_(simulation.crew.worker_count()) {}

    backend::StepReport step(float dt, int collision_steps);
    /// backend::StepMemory documents it.
    Result<> reserve_for_step(std::size_t other_bytes);
    /// In the last step.
    [[nodiscard]] std::span<const backend::MovedBody> moved() const { return moved_; }

private:
    void begin();
    void collision_step(float dt, bool is_first);
    void limit_warm_start(float dt);
    void limit_contacts();
    void strike_swept_pairs(float dt);
    void solve(float dt);
    void settle_bodies(float dt);
    void find_resting_islands();
    void finish();

    Simulation& simulation_;
    NarrowPhase narrow_phase_;
    SeamFilter seams_;
    ContactReports reports_;
    Bounces bounces_;
    Islands islands_;
    std::vector<GroupSolver> solvers_;
    Sweeps sweeps_;

    std::vector<std::uint32_t> rechecked_;
    bool left_contacts_out_ = false;
    std::vector<backend::MovedBody> moved_;
    std::vector<backend::FoundContact> found_;
    std::vector<backend::BodyPair> lost_;
    std::vector<std::uint32_t> solved_joints_;
    std::vector<std::uint32_t> overloaded_joints_;
};

} // namespace sinew::substep
