#include "joint_layout.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

bool is_lock(const AxisControl& control) {
    return control.limit && control.limit->min == control.limit->max && control.limit->stiffness == infinity;
}

bool do_anchors_meet(std::span<const AxisControl> controls) {
    const auto holds = [](const AxisControl& control) {
        return control.axis <= JointAxis::MoveZ && is_lock(control) && control.limit->min == 0;
    };
    return controls.size() >= 3 && std::ranges::all_of(controls.first(3), holds) &&
           std::ranges::all_of(controls.subspan(3), is_angular, &AxisControl::axis);
}

} // namespace

std::uint64_t JointLayout::signature_of(const backend::Joint& joint) {
    // Four bits for each axis, and three for the whole.
    std::uint64_t signature =
        static_cast<std::uint64_t>(joint.twist_axis + 1) | (do_anchors_meet(joint.controls) ? 4 : 0);
    for (const AxisControl& control : joint.controls) {
        const unsigned limit = !control.limit ? 1 : control.limit->stiffness == infinity ? 2 : 3;
        const std::uint64_t kind = is_lock(control) ? 4 : limit | (control.spring ? 4 : 0) | (control.motor ? 8 : 0);
        signature |= kind << (3 + 4 * static_cast<int>(control.axis));
    }
    return signature;
}

JointLayout::JointLayout(const backend::Joint& joint, std::uint32_t its_number)
    : number(its_number), twist_axis(joint.twist_axis), anchors_meet(do_anchors_meet(joint.controls)),
      turns_freely(
          joint.twist_axis < 0 &&
          std::ranges::none_of(
              joint.controls, [](const AxisControl& control) { return is_angular(control.axis) && control.limit; })) {
    for (const bool locked : {true, false}) {
        for (std::size_t i = 0; i < joint.controls.size(); ++i) {
            if (is_lock(joint.controls[i]) == locked)
                axes[axis_count++] = {joint.controls[i].axis, static_cast<std::uint8_t>(i)};
        }
        if (locked) lock_count = axis_count;
    }
    const auto add = [&](Role role, const auto& needs) {
        for (std::size_t i = 0; i < axis_count; ++i) {
            if ((i < lock_count) == (role == Role::Lock) && needs(joint.controls[axes[i].control]))
                rows[row_count++] = {role, static_cast<std::uint8_t>(i)};
        }
    };
    add(Role::Lock, is_lock);
    add(Role::Spring, [](const AxisControl& c) { return c.spring.has_value(); });
    add(Role::Motor, [](const AxisControl& c) { return c.motor.has_value(); });
    add(Role::SoftLimit, [](const AxisControl& c) { return c.limit && c.limit->stiffness != infinity; });
    add(Role::HardLimit, [](const AxisControl& c) { return c.limit && c.limit->stiffness == infinity; });
}

} // namespace sinew::substep
