#include "saved_joint.hpp"

#include "joint_constraint.hpp"

#include <bit>

namespace sinew::jolt {

SavedJoint JointConstraint::save() const {
    SavedJoint saved{.state = state_,
                     .posture = {rest_.posture.x, rest_.posture.y, rest_.posture.z, rest_.posture.w},
                     .aimless_moves = rest_.aimless_moves,
                     .velocity_iterations = static_cast<std::uint8_t>(GetNumVelocityStepsOverride()),
                     .position_iterations = static_cast<std::uint8_t>(GetNumPositionStepsOverride())};
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        saved.impulses[i] = std::bit_cast<std::array<std::byte, sizeof(float)>>(parts_[i].impulse);
    }
    return saved;
}

void JointConstraint::restore(const SavedJoint& saved) {
    state_ = saved.state;
    rest_.posture = {saved.posture[0], saved.posture[1], saved.posture[2], saved.posture[3]};
    rest_.aimless_moves = saved.aimless_moves;
    set_iterations(saved.velocity_iterations, saved.position_iterations);
    for (std::size_t i = 0; i < parts_.size(); ++i) parts_[i].impulse = std::bit_cast<float>(saved.impulses[i]);
}

} // namespace sinew::jolt
