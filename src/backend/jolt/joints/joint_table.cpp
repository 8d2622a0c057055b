#include "joint_table.hpp"

#include "memory/prefetch.hpp"

namespace sinew::jolt {

void JointTable::set(Solver& solver, std::uint32_t index, const backend::Joint& joint) {
    if (index >= joints_.size()) joints_.resize(index + 1);
    if (joints_[index] == nullptr) {
        const auto body = [&](std::uint32_t end) -> JPH::Body& {
            return end == backend::no_body ? JPH::Body::sFixedToWorld : *solver.bodies.records[end].body;
        };
        joints_[index] = new JointConstraint(index, body(joint.a), body(joint.b), solver.config.physics, solved_);
        joints_[index]->configure(joint);
        solver.system().AddConstraint(joints_[index]);
        assemblies_.add(*joints_[index]);
    } else {
        // A ragdoll aims its joints in order.
        if (index + 2 < joints_.size() && joints_[index + 1] != nullptr && joints_[index + 2] != nullptr) {
            prefetch(joints_[index + 1]->controls());
            prefetch(std::span(joints_[index + 2].GetPtr(), 1));
        }
        joints_[index]->configure(joint);
    }
}

void JointTable::remove(Solver& solver, std::uint32_t index) {
    assemblies_.remove(*joints_[index]);
    solver.system().RemoveConstraint(joints_[index]);
    joints_[index] = nullptr;
}

void JointTable::save(std::uint32_t index, backend::PrivateBytes& bytes) const {
    backend::store_private(bytes, joints_[index]->save());
}

void JointTable::restore(std::uint32_t index, const backend::JointState& state, const backend::PrivateBytes* bytes) {
    joints_[index]->restore(bytes != nullptr ? backend::load_private<SavedJoint>(*bytes) : SavedJoint{.state = state});
}

void JointTable::take_checkpoint() {
    for (JointConstraint* joint : joints_) {
        if (joint != nullptr) joint->take_checkpoint();
    }
}

void JointTable::rewind() {
    for (JointConstraint* joint : joints_) {
        if (joint != nullptr) joint->rewind();
    }
}

void JointTable::finish_step(Solver& solver, float sub_step, backend::StepReport& report) {
    report.solved_joints = solved_.take();
    finished_.clear();
    overloaded_.clear();
    for (const std::uint32_t index : report.solved_joints) {
        if (joints_[index]->finish_step()) overloaded_.push_back(index);
        finished_.push_back(joints_[index]);
    }
    assemblies_.after_step(solver, finished_, sub_step);
    report.overloaded_joints = overloaded_;
}

} // namespace sinew::jolt
