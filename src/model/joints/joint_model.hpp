#pragma once

#include <sinew/joint.hpp>

#include <span>
#include <string_view>

// Every type of joint is a list of controls on measured axes, so a backend needs one kind of constraint.

namespace sinew {

inline constexpr std::size_t joint_axis_count = static_cast<std::size_t>(JointAxis::Main);

/// Steps from an X axis to the Y or Z axis of the same kind.
constexpr JointAxis axis_after(JointAxis first, int steps) {
    return static_cast<JointAxis>(static_cast<int>(first) + steps);
}

/// Turns Main into the axis that it stands for.
Result<JointAxis> resolve_axis(JointType type, JointAxis axis);

/// Checks the controls against the type, and returns them resolved, in order of axis, without the empty ones.
Result<std::vector<AxisControl>> checked_controls(JointType type, std::span<const AxisControl> controls);

Result<> check_motor(const Motor& motor);

/// Checked controls together with the type's own locks. The result takes over the memory of `spare`.
std::vector<AxisControl> all_controls(JointType type, std::span<const AxisControl> controls,
                                      std::vector<AxisControl> spare = {});

/// The axis (0 to 2) that the joint mainly turns about, or -1. Turns about the other two are then measured with that
/// one taken out, since they would be undefined whenever it reached half a turn.
int twist_axis_of(JointType type, std::span<const AxisControl> all);

/// A joint coordinate in m or rad, with its row of the constraint's Jacobian.
struct Measure {
    float value = 0;
    glm::vec3 gradient{0}; ///< In a's frame: how b's relative velocity, linear or angular, changes the value.
};

inline bool is_angular(JointAxis axis) {
    return (axis >= JointAxis::TurnX && axis <= JointAxis::TurnZ) || axis >= JointAxis::SwingOfX;
}

/// `relative` is b's frame in a's. A turn whose range is under one revolution is measured about the range's middle.
/// Otherwise the twist counts on from `last_twist`, and other turns lie within half a revolution of 0.
Measure measure_control(const AxisControl& control, const Pose& relative, int twist_axis, float last_twist);

} // namespace sinew
