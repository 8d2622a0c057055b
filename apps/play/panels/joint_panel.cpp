#include "panels.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace sinew::play {
namespace {

constexpr std::array axis_names{"Move along X",    "Move along Y", "Move along Z",    "Turn about X",
                                "Turn about Y",    "Turn about Z", "Distance from X", "Distance from Y",
                                "Distance from Z", "Distance",     "Swing of X",      "Swing of Y",
                                "Swing of Z",      "Angle"};

bool is_angle(JointAxis axis) {
    return (axis >= JointAxis::TurnX && axis <= JointAxis::TurnZ) || axis >= JointAxis::SwingOfX;
}

/// Those that its type leaves free, and any other that it controls.
std::vector<JointAxis> axes_of(const JointDesc& desc) {
    using enum JointAxis;
    std::vector<JointAxis> axes;
    if (desc.type == JointType::Hinge) axes = {TurnX};
    if (desc.type == JointType::Slider) axes = {MoveX};
    if (desc.type == JointType::ConeTwist) axes = {TurnX, SwingOfX};
    if (desc.type == JointType::Distance) axes = {Distance};
    if (desc.type == JointType::SixDof) axes = {MoveX, MoveY, MoveZ, TurnX, TurnY, TurnZ};
    for (const AxisControl& control : desc.controls) {
        if (!std::ranges::contains(axes, control.axis)) axes.push_back(control.axis);
    }
    return axes;
}

void edit_axis(Session& session, JointId joint, AxisControl control) {
    const JointAxis axis = control.axis;
    const auto place_field = [&](const char* label, float& value) {
        return is_angle(axis) ? angle_field(label, value) : field(label, value);
    };
    const float now = session.world().joint_position(joint, axis).value();
    show_text(is_angle(axis) ? fmt::format("Now at {:.1f} deg", glm::degrees(now))
                             : fmt::format("Now at {:.3f} m", now));
    const bool has_sign = axis <= JointAxis::TurnZ;

    auto& [_, limit, spring, motor] = control;
    if (any({presence_field("Limit", limit, {has_sign ? now - 0.5F : 0, now + 0.5F}),
             limit && any({place_field("From", limit->min), place_field("To", limit->max)})}))
        edit_world(session, &World::set_joint_limit, joint, limit, axis);
    if (!has_sign && axis != JointAxis::Distance) return;
    if (any({presence_field("Spring", spring, {now, 100, 10, DriveMode::Acceleration}),
             spring && any({place_field("Rest", spring->rest), field("Stiffness", spring->stiffness, 0),
                            field("Damping", spring->damping, 0)})}))
        edit_world(session, &World::set_joint_spring, joint, spring, axis);
    if (any({presence_field("Motor", motor, Motor::to_position(now)),
             motor && any({place_field("Target", motor->target_position), field("Target speed", motor->target_velocity),
                           field("Stiffness##motor", motor->stiffness, 0), field("Damping##motor", motor->damping, 0),
                           bound_field("Most force", motor->max_force, 1000)})}))
        edit_world(session, &World::set_joint_motor, joint, motor, axis);
}

} // namespace

std::string name_of(const Session& session, JointId joint) {
    constexpr std::array types{"Fixed", "Point", "Hinge", "Slider", "Cone-twist", "Distance", "Six-DOF"};
    const JointDesc desc = session.world().joint_desc(joint).value();
    const auto end = [&](const BodyOrWorld& it) {
        return std::holds_alternative<BodyId>(it) ? session.name_of(std::get<BodyId>(it)) : "the world";
    };
    return fmt::format("{}: {} to {}", types.at(std::to_underlying(desc.type)), end(desc.b), end(desc.a));
}

void inspect_joint(Session& session, JointId joint) {
    JointDesc desc = session.world().joint_desc(joint).value();
    const JointLoad load = session.world().joint_load(joint).value();
    show_text(name_of(session, joint));
    show_text(
        session.world().is_broken(joint).value()
            ? "It has broken."
            : fmt::format("It bears {:.0f} N and {:.1f} N m.", glm::length(load.force), glm::length(load.torque)));
    if (field("Enabled", desc.enabled)) edit_world(session, &World::set_joint_enabled, joint, desc.enabled);
    ImGui::SameLine();
    if (field("Its bodies collide", desc.collide)) edit_world(session, &World::set_joint_collide, joint, desc.collide);
    if (any({bound_field("Breaks at, N", desc.break_force, 10'000),
             bound_field("Breaks at, N m", desc.break_torque, 1000)}))
        edit_world(session, &World::set_joint_break_limits, joint, desc.break_force, desc.break_torque);

    for (const JointAxis axis : axes_of(desc)) {
        const char* name = axis_names.at(std::to_underlying(axis));
        if (!section(name)) continue;
        const auto control = std::ranges::find(desc.controls, axis, &AxisControl::axis);
        ImGui::PushID(name);
        edit_axis(session, joint, control == desc.controls.end() ? AxisControl{axis} : *control);
        ImGui::PopID();
    }
}

} // namespace sinew::play
