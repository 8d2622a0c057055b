#include "joint_table.hpp"

namespace sinew::jolt {

void JointTable::set(Solver& solver, std::uint32_t index, const backend::Joint& joint) {
    if (index >= joints_.size()) joints_.resize(index + 1);
    if (joints_[index] == nullptr) {
        const auto body = [&](std::uint32_t end) -> JPH::Body& {
            return end == backend::no_body ? JPH::Body::sFixedToWorld : *solver.bodies.records[end].body;
        };
        joints_[index] = new JointConstraint(index, body(joint.a), body(joint.b), solved_);
        solver.system().AddConstraint(joints_[index]);
    }
    joints_[index]->configure(joint);
}

void JointTable::remove(Solver& solver, std::uint32_t index) {
    solver.system().RemoveConstraint(joints_[index]);
    joints_[index] = nullptr;
}

void JointTable::finish_step(backend::StepReport& report) {
    report.solved_joints = solved_.take();
    overloaded_.clear();
    for (const std::uint32_t index : report.solved_joints) {
        if (joints_[index]->finish_step()) overloaded_.push_back(index);
    }
    report.overloaded_joints = overloaded_;
}

} // namespace sinew::jolt
