#pragma once

#include "joint_constraint.hpp"
#include "stepping/solver.hpp"

#include <span>
#include <vector>

// What concerns chains and ragdolls as a whole: waking, iteration counts and geometric stiffness.

namespace sinew::jolt {

/// What joined bodies need beyond their joints: to wake together and in time, and to stay taut under a load that is
/// heavy for them. Its lists follow from the joints, so a snapshot needs nothing of it.
class JointAssemblies {
public:
    void add(JointConstraint& joint);
    void remove(JointConstraint& joint);

    void before_step(Solver& solver, float dt, int collision_steps);
    /// `solved` holds the joints that the step solved, once each has finished it.
    void after_step(Solver& solver, std::span<JointConstraint* const> solved, float sub_step);

private:
    struct Member {
        std::vector<JointConstraint*> joints; ///< In order of index.
        std::size_t place = 0;                ///< In `joined_`.
    };

    struct Island {
        int size = 0;
        bool has_contact = false;
    };

    Island* island_of(const Solver& solver, const JPH::Body& body);
    [[nodiscard]] std::span<JointConstraint* const> joints_of(std::uint32_t body) const;
    [[nodiscard]] bool sleeps_on_a_joint(const JPH::Body& body) const;
    void wake_before_impacts(Solver& solver, float dt);
    void wake_along_joints(Solver& solver);
    void add_geometric_stiffness(JPH::Body& body, float sub_step);

    std::vector<Member> members_;       ///< By body.
    std::vector<std::uint32_t> joined_; ///< The bodies that have joints, in any order.

    // Kept between steps only for their memory.
    std::vector<std::uint32_t> struck_;
    std::vector<std::pair<JPH::MotionProperties*, JPH::Vec3>> true_inertias_;
    std::vector<Island> islands_;
};

} // namespace sinew::jolt
