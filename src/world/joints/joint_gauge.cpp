#include "joint_gauge.hpp"

#include "joints.hpp"
#include "maths.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {

JointGauge::JointGauge(const WorldCore& core, std::uint32_t joint)
    : core_(core), joint_(joint_for_backend(core.state, joint)), state_(core.backend->read_joint(joint)),
      a_(to_world(core.state.pose_of(joint_.a), joint_.frames.a)),
      b_(to_world(core.state.pose_of(joint_.b), joint_.frames.b)) {}

const Measure& JointGauge::measure(JointAxis axis) {
    std::optional<Measure>& measured = measures_[static_cast<std::size_t>(axis)];
    if (!measured) {
        const auto control = std::ranges::find(joint_.controls, axis, &AxisControl::axis);
        measured = measure_control(control == joint_.controls.end() ? AxisControl{axis} : *control, to_local(a_, b_),
                                   joint_.twist_axis, state_.twist);
    }
    return *measured;
}

float JointGauge::velocity(JointAxis axis) {
    const auto speed = [&](std::uint32_t body) {
        if (body == no_index) return glm::vec3(0);
        const BodyState state = core_.body_state(body);
        if (is_angular(axis)) return state.angular_velocity;
        const glm::vec3 lever = b_.position - core_.backend->read_mass(body).center;
        return state.linear_velocity + glm::cross(state.angular_velocity, lever);
    };
    return glm::dot(a_.rotation * measure(axis).gradient, speed(joint_.b) - speed(joint_.a));
}

float JointGauge::load(JointAxis axis) {
    const glm::vec3 load = glm::conjugate(a_.rotation) * (is_angular(axis) ? state_.load.torque : state_.load.force);
    const glm::vec3 own = measure(axis).gradient;
    if (axis < JointAxis::TurnX || axis > JointAxis::TurnZ) return glm::dot(load, own);
    // The gradients of the three turns are not square to each other, so the torque is split by Cramer's rule.
    const int turn = static_cast<int>(axis) - static_cast<int>(JointAxis::TurnX);
    const glm::vec3 across = glm::cross(measure(axis_after(JointAxis::TurnX, (turn + 1) % 3)).gradient,
                                        measure(axis_after(JointAxis::TurnX, (turn + 2) % 3)).gradient);
    const float volume = glm::dot(own, across);
    return std::abs(volume) > 1e-4F ? glm::dot(load, across) / volume : glm::dot(load, own) / glm::dot(own, own);
}

} // namespace sinew
