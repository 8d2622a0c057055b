#pragma once

#include "joint_assemblies.hpp"
#include "joint_constraint.hpp"
#include "stepping/solver.hpp"

// Owns the joints' constraints, and takes them through a step and a snapshot.

namespace sinew::jolt {

/// A world's joints, by index.
class JointTable {
public:
    void set(Solver& solver, std::uint32_t index, const backend::Joint& joint);
    void remove(Solver& solver, std::uint32_t index);
    JointConstraint& operator[](std::uint32_t index) const { return *joints_[index]; }

    void save(std::uint32_t index, backend::PrivateBytes& bytes) const;
    void restore(std::uint32_t index, const backend::JointState& state, const backend::PrivateBytes* bytes);

    /// As for JointConstraint.
    void take_checkpoint();
    void rewind();

    /// Fills in the report's joints.
    void finish_step(Solver& solver, float sub_step, backend::StepReport& report);
    void begin_step(Solver& solver, float dt, int collision_steps) {
        assemblies_.before_step(solver, dt, collision_steps);
    }

private:
    std::vector<JPH::Ref<JointConstraint>> joints_;
    StepBuffer<std::uint32_t> solved_;
    std::vector<JointConstraint*> finished_;
    std::vector<std::uint32_t> overloaded_;
    JointAssemblies assemblies_;
};

} // namespace sinew::jolt
