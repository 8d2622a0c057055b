#include "joint_rules.hpp"

#include "checks.hpp"
#include "joints/joint_model.hpp"

#include <algorithm>
#include <cmath>

namespace sinew::gltf {
namespace {

using enum JointAxis;

/// Each one costs a joint at every node that uses the entry.
constexpr std::size_t most_on_one_axis = 8;
/// Godot writes its solver's unitless bias as the stiffness. At 1 N/m, a kilogram would sag by 10 m.
constexpr float largest_tuning_value = 1;

/// JSON has no infinity, so exporters write the largest float.
float or_infinite(float value) {
    return std::abs(value) > largest_value ? std::copysign(infinity, value) : value;
}

int read_axis_index(const JsonView& json) {
    if (json.whole() > 2) json.refuse("is {}, but must be 0, 1 or 2", json.whole());
    return static_cast<int>(json.whole());
}

std::vector<int> read_axes(const JsonView& list) {
    std::vector<int> axes;
    for (const JsonView& item : list.items()) {
        const int axis = read_axis_index(item);
        if (std::ranges::find(axes, axis) != axes.end()) item.refuse("axis {} is listed twice", axis);
        axes.push_back(axis);
    }
    return axes;
}

/// What a limit on several axes at once measures.
JointAxis combined_axis(std::span<const int> axes, bool linear) {
    if (axes.size() == 1) return axis_after(linear ? MoveX : TurnX, axes[0]);
    if (axes.size() == 2) return axis_after(linear ? DistanceFromX : SwingOfX, 3 - axes[0] - axes[1]);
    return linear ? Distance : Angle;
}

void check(const JsonView& json, std::span<const AxisControl> controls) {
    if (const auto checked = checked_controls(JointType::SixDof, controls); !checked) {
        json.refuse("{}", checked.error().message);
    }
}

/// Counts the limits that it makes hard in `hardened`.
void read_omi_softness(const JsonView& json, float default_damping, Limit& limit, int& hardened) {
    const float stiffness = json["stiffness"].number_or(infinity);
    if (stiffness >= 0 && stiffness <= largest_tuning_value) ++hardened;
    if (stiffness <= largest_tuning_value || stiffness > largest_value) return;
    limit.stiffness = stiffness;
    limit.damping = std::min(json["damping"].not_negative_or(default_damping), largest_value);
}

void warn_if_hardened(const JsonView& json, int hardened, Warnings& warnings) {
    if (hardened == 0) return;
    json.warn(warnings, "a stiffness of at most {} is taken as Godot's tuning value, not as N/m, so the limit is hard",
              largest_tuning_value);
}

void read_khr_softness(const JsonView& json, Limit& limit, Warnings& warnings) {
    limit.stiffness = or_infinite(json["stiffness"].not_negative_or(infinity));
    limit.damping = std::min(json["damping"].not_negative_or(0), largest_value);
    if (limit.stiffness == infinity && limit.damping != 0) {
        json["damping"].warn(warnings, "is ignored without a stiffness, as the limit is hard");
        limit.damping = 0;
    }
}

std::vector<AxisControl> limited_axes(const JsonView& json, const Limit& limit) {
    std::vector<AxisControl> controls;
    for (const JointAxis axis : axes_of_limit(json)) controls.push_back({axis, limit});
    check(json, controls);
    return controls;
}

bool is_first_word(const JsonView& json, std::string_view first, std::string_view second) {
    const std::string_view word = json.string();
    if (word != first && word != second) json.refuse("is {:?}, but must be {} or {}", word, first, second);
    return word == first;
}

/// The motor is empty for a drive that gives no force.
AxisControl read_drive(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(
        warnings, {"type", "mode", "axis", "maxForce", "positionTarget", "velocityTarget", "stiffness", "damping"});
    AxisControl control{axis_of_drive(json)};
    const bool by_force = is_first_word(json["mode"], "force", "acceleration");
    const Motor motor{.target_position = json["positionTarget"].number_or(0),
                      .target_velocity = json["velocityTarget"].number_or(0),
                      .stiffness = std::min(json["stiffness"].not_negative_or(0), largest_value),
                      .damping = std::min(json["damping"].not_negative_or(0), largest_value),
                      .max_force = or_infinite(json["maxForce"].not_negative_or(infinity)),
                      .mode = by_force ? DriveMode::Force : DriveMode::Acceleration};
    if (motor.stiffness != 0 || motor.damping != 0) {
        control.motor = motor;
    } else if (motor.target_position != 0 || motor.target_velocity != 0) {
        json.warn(warnings, "has neither stiffness nor damping, so it gives no force");
    }
    check(json, {&control, 1});
    return control;
}

AxisControl& control_on(std::vector<AxisControl>& controls, JointAxis axis) {
    const auto found = std::ranges::find(controls, axis, &AxisControl::axis);
    return found == controls.end() ? controls.emplace_back(axis) : *found;
}

/// Intersects `range` with the limit.
void narrow(const JsonView& json, std::optional<Limit>& range, const Limit& limit) {
    const Limit old = range.value_or(Limit{});
    range = Limit{std::max(old.min, limit.min), std::min(old.max, limit.max)};
    if (range->min > range->max) json.refuse("its range does not meet that of an earlier limit on the same axes");
}

/// Puts a soft limit or a motor into the first joint that has none on that axis.
template <class T>
void add(const JsonView& json, JointRules& rules, const AxisControl& control, std::optional<T> AxisControl::* field) {
    for (std::size_t i = 0; i < most_on_one_axis; ++i) {
        if (i == rules.size()) rules.emplace_back();
        std::optional<T>& place = control_on(rules[i], control.axis).*field;
        if (place) continue;
        place = control.*field;
        return;
    }
    json.refuse("an axis takes at most {} limits and as many drives", most_on_one_axis);
}

} // namespace

std::vector<JointAxis> axes_of_limit(const JsonView& json) {
    std::vector<JointAxis> combined;
    for (const bool linear : {true, false}) {
        const std::vector<int> axes = read_axes(json[linear ? "linearAxes" : "angularAxes"]);
        if (!axes.empty()) combined.push_back(combined_axis(axes, linear));
    }
    if (combined.empty()) json.refuse("must list 1 to 3 axes in linearAxes or angularAxes");
    return combined;
}

JointAxis axis_of_drive(const JsonView& json) {
    const JointAxis first = is_first_word(json["type"], "linear", "angular") ? MoveX : TurnX;
    return axis_after(first, read_axis_index(json["axis"]));
}

JointRules read_joint_rules(const JsonView& json, JointDialect dialect, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"limits", "drives"});
    std::vector<AxisControl> hard;
    std::vector<std::pair<JsonView, AxisControl>> soft;
    int hardened = 0;
    for (const JsonView& entry : json["limits"].items()) {
        entry.warn_of_other_keys(warnings, {"linearAxes", "angularAxes", "min", "max", "stiffness", "damping"});
        Limit limit{or_infinite(entry["min"].number_or(-infinity)), or_infinite(entry["max"].number_or(infinity))};
        if (dialect == JointDialect::Omi) {
            read_omi_softness(entry, 0, limit, hardened);
        } else {
            read_khr_softness(entry, limit, warnings);
        }
        for (const AxisControl& control : limited_axes(entry, limit)) {
            if (limit.min == -infinity && limit.max == infinity) continue;
            if (limit.stiffness == infinity) {
                narrow(entry, control_on(hard, control.axis).limit, limit);
            } else {
                soft.emplace_back(entry, control);
            }
        }
    }
    warn_if_hardened(json, hardened, warnings);
    check(json["limits"], hard);

    JointRules rules{hard};
    for (const auto& [entry, control] : soft) add(entry, rules, control, &AxisControl::limit);
    for (const JsonView& entry : json["drives"].items()) {
        const AxisControl control = read_drive(entry, warnings);
        if (control.motor) add(entry, rules, control, &AxisControl::motor);
    }
    // The hard limits decide how turns are measured and what mass a drive feels, so every joint gets them.
    for (std::vector<AxisControl>& controls : rules) {
        for (const AxisControl& control : hard) {
            std::optional<Limit>& limit = control_on(controls, control.axis).limit;
            if (!limit) limit = control.limit;
        }
    }
    return rules;
}

std::vector<AxisControl> read_omi_constraint(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings,
                            {"linearAxes", "angularAxes", "lowerLimit", "upperLimit", "stiffness", "damping"});
    Limit limit{or_infinite(json["lowerLimit"].number_or(0)), or_infinite(json["upperLimit"].number_or(0))};
    int hardened = 0;
    read_omi_softness(json, 1, limit, hardened);
    warn_if_hardened(json, hardened, warnings);
    std::vector<AxisControl> controls;
    for (const int axis : read_axes(json["linearAxes"])) controls.push_back({axis_after(MoveX, axis), limit});
    for (const int axis : read_axes(json["angularAxes"])) controls.push_back({axis_after(TurnX, axis), limit});
    check(json, controls);
    return controls;
}

Joint read_joint(const JsonView& json, NodeIndex node, Table<JointRules>& rules, const ReadContext& context) {
    json.warn_of_other_keys(context.warnings, {"connectedNode", "joint", "enableCollision"});
    return {.pointer = json.pointer(),
            .connected_node = json["connectedNode"].index_into(context.root["nodes"]),
            .rules = rules.at(json["joint"], node),
            .collide = json["enableCollision"].boolean_or(false)};
}

} // namespace sinew::gltf
