#include "checks.hpp"
#include "joint_model.hpp"
#include "maths.hpp"

#include <algorithm>
#include <array>

namespace sinew {
namespace {

using enum JointAxis;

std::string_view name_of(JointType type) {
    constexpr std::array names{"fixed", "point", "hinge", "slider", "cone-twist", "distance", "six-degree-of-freedom"};
    return names[static_cast<std::size_t>(type)];
}

std::string_view name_of(JointAxis axis) {
    constexpr std::array names{"MoveX",    "MoveY",         "MoveZ",         "TurnX",         "TurnY",
                               "TurnZ",    "DistanceFromX", "DistanceFromY", "DistanceFromZ", "Distance",
                               "SwingOfX", "SwingOfY",      "SwingOfZ",      "Angle"};
    static_assert(names.size() == joint_axis_count);
    return names[static_cast<std::size_t>(axis)];
}

/// Whether a joint of that type takes a user's control on the axis.
bool leaves_free(JointType type, JointAxis axis) {
    switch (type) {
    case JointType::Fixed:
    case JointType::Point:
        return false;
    case JointType::Hinge:
        return axis == TurnX;
    case JointType::Slider:
        return axis == MoveX;
    case JointType::ConeTwist:
        return (axis >= TurnX && axis <= TurnZ) || axis == SwingOfX;
    case JointType::Distance:
        return axis == Distance;
    case JointType::SixDof:
        break;
    }
    return true;
}

/// Whether the type itself holds the axis at 0.
bool locks(JointType type, JointAxis axis) {
    if (type == JointType::Distance || type == JointType::SixDof || leaves_free(type, axis)) return false;
    return type != JointType::Point || axis <= MoveZ;
}

Result<> check_up_to_infinity(std::string_view name, float value) {
    return value == infinity ? Result<>() : check_not_negative(name, value);
}

Result<> check_limit(JointAxis axis, const Limit& limit) {
    if (limit.min != -infinity) SINEW_TRY(check_finite("limit.min", limit.min));
    if (limit.max != infinity) SINEW_TRY(check_finite("limit.max", limit.max));
    if (limit.min > limit.max) return bad_argument("limit.min is {}, above limit.max of {}", limit.min, limit.max);
    if (axis > TurnZ && limit.max < 0) return bad_argument("limit.max is {}, but the axis is never below 0", limit.max);
    if (axis >= SwingOfX && limit.min > static_cast<float>(pi)) {
        return bad_argument("limit.min is {}, but the axis is never above pi; angles are in radians", limit.min);
    }
    SINEW_TRY(check_up_to_infinity("limit.stiffness", limit.stiffness));
    SINEW_TRY(check_not_negative("limit.damping", limit.damping));
    if (limit.stiffness == infinity && limit.damping != 0) {
        return bad_argument("a hard limit has no damping; give it a stiffness to make it soft");
    }
    return {};
}

Result<> check_spring(const JointSpring& spring) {
    SINEW_TRY(check_finite("spring.rest", spring.rest));
    SINEW_TRY(check_not_negative("spring.stiffness", spring.stiffness));
    SINEW_TRY(check_not_negative("spring.damping", spring.damping));
    if (spring.stiffness == 0 && spring.damping == 0)
        return bad_argument("the spring has neither stiffness nor damping");
    return check_enum("spring.mode", spring.mode, DriveMode::Acceleration);
}

Result<> check_control(JointType type, const AxisControl& control) {
    if (!leaves_free(type, control.axis)) {
        return fail(ErrorCode::InvalidState, "a {} joint has no control on this axis", name_of(type));
    }
    if ((control.spring || control.motor) && control.axis > TurnZ && control.axis != Distance) {
        return fail(ErrorCode::InvalidState, "this axis has no direction, so it takes no spring or motor");
    }
    if (control.axis == Distance &&
        ((control.spring && control.spring->rest < 0) || (control.motor && control.motor->target_position < 0))) {
        return bad_argument("its spring or motor aims for a negative length, but the axis is never below 0");
    }
    if (control.limit) SINEW_TRY(check_limit(control.axis, *control.limit));
    if (control.spring) SINEW_TRY(check_spring(*control.spring));
    return control.motor ? check_motor(*control.motor) : Result<>();
}

/// Whether a limit on an axis with no sign holds it at 0, where it has no direction to push in.
bool pins(const AxisControl& control) {
    return control.axis > TurnZ && control.limit && control.limit->max == 0;
}

/// The signed axes that together make up one with no sign.
std::vector<JointAxis> parts_of(JointAxis axis) {
    const int first = static_cast<int>(is_angular(axis) ? TurnX : MoveX);
    const int left_out = static_cast<int>(axis) - static_cast<int>(is_angular(axis) ? SwingOfX : DistanceFromX);
    std::vector<JointAxis> parts;
    for (int i = 0; i < 3; ++i) {
        if (i != left_out) parts.push_back(static_cast<JointAxis>(first + i));
    }
    return parts;
}

bool is_hard(const std::optional<Limit>& limit) {
    return limit && limit->stiffness == infinity;
}

/// Refuses two hard limits that no pose can satisfy together.
Result<> check_pins(std::span<const AxisControl> controls) {
    for (const AxisControl& control : controls) {
        if (!pins(control) || !is_hard(control.limit)) continue;
        for (const JointAxis part : parts_of(control.axis)) {
            const auto other = std::ranges::find(controls, part, &AxisControl::axis);
            if (other == controls.end() || !is_hard(other->limit)) continue;
            if (other->limit->min > 0 || other->limit->max < 0) {
                return bad_argument("{} is held at 0, which the limit on {} leaves out", name_of(control.axis),
                                    name_of(part));
            }
        }
    }
    return {};
}

/// Turns each pin among `controls` into limits on the signed axes of `all`.
void spell_out_pins(std::span<const AxisControl> controls, std::vector<AxisControl>& all) {
    std::array<AxisControl, joint_axis_count> by_axis;
    const auto at = [&](JointAxis axis) -> AxisControl& { return by_axis[static_cast<std::size_t>(axis)]; };
    for (const AxisControl& control : all) at(control.axis) = control;
    for (const AxisControl& control : controls) {
        if (!pins(control)) continue;
        const std::vector<JointAxis> parts = parts_of(control.axis);
        // A soft one must not take the place of another limit, so it then pulls along its own axis.
        const auto is_limited = [&](JointAxis part) { return at(part).limit.has_value(); };
        if (!is_hard(control.limit) && std::ranges::any_of(parts, is_limited)) continue;
        at(control.axis).limit.reset();
        for (const JointAxis part : parts) {
            at(part).axis = part;
            at(part).limit = {0, 0, control.limit->stiffness, control.limit->damping};
        }
    }
    all.clear();
    for (const AxisControl& control : by_axis) {
        if (control.limit || control.spring || control.motor) all.push_back(control);
    }
}

} // namespace

Result<> check_motor(const Motor& motor) {
    SINEW_TRY(check_finite("motor.target_position", motor.target_position));
    SINEW_TRY(check_range("motor.target_velocity", motor.target_velocity, -largest_length, largest_length));
    SINEW_TRY(check_not_negative("motor.stiffness", motor.stiffness));
    SINEW_TRY(check_up_to_infinity("motor.damping", motor.damping));
    SINEW_TRY(check_up_to_infinity("motor.max_force", motor.max_force));
    if (motor.stiffness == 0 && motor.damping == 0) {
        return bad_argument("the motor has neither stiffness nor damping; see Motor::to_position and at_velocity");
    }
    if (motor.damping == infinity && motor.stiffness != 0) {
        return bad_argument("a motor with infinite damping follows its velocity alone, and cannot have a stiffness");
    }
    return check_enum("motor.mode", motor.mode, DriveMode::Acceleration);
}

Result<JointAxis> resolve_axis(JointType type, JointAxis axis) {
    SINEW_TRY(check_enum("the axis", axis, Main));
    if (axis != Main) return axis;
    if (type == JointType::Hinge || type == JointType::ConeTwist) return TurnX;
    if (type == JointType::Slider) return MoveX;
    if (type == JointType::Distance) return Distance;
    return fail(ErrorCode::InvalidState, "a {} joint has no main axis", name_of(type));
}

Result<std::vector<AxisControl>> checked_controls(JointType type, std::span<const AxisControl> controls) {
    SINEW_TRY(check_enum("type", type, JointType::SixDof));
    std::vector<AxisControl> result;
    for (AxisControl control : controls) {
        SINEW_LET(axis, resolve_axis(type, control.axis));
        control.axis = axis;
        if (const Result<> checked = check_control(type, control); !checked)
            return within(name_of(axis), checked.error());
        if (std::ranges::find(result, axis, &AxisControl::axis) != result.end()) {
            return bad_argument("{} has two controls; merge them", name_of(axis));
        }
        if (control.limit || control.spring || control.motor) result.push_back(control);
    }
    SINEW_TRY(check_pins(result));
    std::ranges::sort(result, {}, &AxisControl::axis);
    return result;
}

std::vector<AxisControl> all_controls(JointType type, std::span<const AxisControl> controls,
                                      std::vector<AxisControl> spare) {
    std::vector<AxisControl> all = std::move(spare);
    all.clear();
    auto next = controls.begin();
    for (const JointAxis axis : {MoveX, MoveY, MoveZ, TurnX, TurnY, TurnZ}) {
        if (locks(type, axis)) all.emplace_back(axis).limit.emplace(0.0F, 0.0F);
        if (next != controls.end() && next->axis == axis) all.push_back(*next++);
    }
    all.insert(all.end(), next, controls.end());
    if (std::ranges::any_of(controls, pins)) spell_out_pins(controls, all);
    return all;
}

int twist_axis_of(JointType type, std::span<const AxisControl> all) {
    if (type == JointType::Hinge || type == JointType::ConeTwist) return 0;
    std::array ranges{infinity, infinity, infinity};
    for (const AxisControl& control : all) {
        if (!control.limit) continue;
        if (control.axis >= SwingOfX && control.axis <= SwingOfZ) {
            return static_cast<int>(control.axis) - static_cast<int>(SwingOfX);
        }
        if (control.axis >= TurnX && control.axis <= TurnZ) {
            ranges[static_cast<std::size_t>(control.axis) - 3] = control.limit->max - control.limit->min;
        }
    }
    const auto widest = static_cast<std::size_t>(std::ranges::max_element(ranges) - ranges.begin());
    const float others = std::max(ranges[(widest + 1) % 3], ranges[(widest + 2) % 3]);
    // Short of a half turn, glTF's own measure, which treats the axes alike, is well defined. 3.2 rad is just over pi.
    const bool stands_out = others < ranges[widest] && (others == 0 || ranges[widest] > 3.2F);
    return stands_out ? static_cast<int>(widest) : -1;
}

} // namespace sinew
