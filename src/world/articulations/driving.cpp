#include "array_checks.hpp"
#include "checks.hpp"
#include "joints/joint_model.hpp"
#include "world_core.hpp"

#include <algorithm>

// An actuator is a joint's motor, so the solver applies it implicitly, and a world has no new state for it.

namespace sinew {
namespace {

/// m/s or rad/s that no joint reaches, so that a motor which aims for it always gives all the force that it may.
constexpr float unreachable_speed = 1e6F;

Motor motor_for(const Actuator& actuator, float target, float torque) {
    const auto [joint, axis, stiffness, damping, max_force] = actuator;
    if (stiffness > 0) return {target + torque / stiffness, 0, stiffness, damping, max_force};
    if (damping > 0) return {0, torque / damping, 0, damping, max_force};
    return Motor::at_velocity(torque == 0 ? 0 : std::copysign(unreachable_speed, torque),
                              std::min(std::abs(torque), max_force));
}

/// What one actuator asks of its joint.
struct AxisDrive {
    JointId joint;
    JointAxis axis;
    Motor motor;
    bool replaces; ///< The axis has a motor already.
};

Result<AxisDrive> checked_drive(const WorldCore& core, const Actuator& actuator, float target, float torque) {
    SINEW_LET(joint, core.find(actuator.joint));
    const JointConfig& config = core.state.joints[joint].value;
    SINEW_LET(axis, resolve_axis(config.type, actuator.axis));
    SINEW_TRY(check_not_negative("stiffness", actuator.stiffness));
    SINEW_TRY(check_not_negative("damping", actuator.damping));
    if (actuator.max_force != infinity) SINEW_TRY(check_not_negative("max_force", actuator.max_force));

    const Motor motor = motor_for(actuator, target, torque);
    const auto control = std::ranges::find(config.controls, axis, &AxisControl::axis);
    const bool replaces = control != config.controls.end() && control->motor;
    if (replaces && axis != JointAxis::Distance) {
        SINEW_TRY(check_motor(motor));
    } else {
        SINEW_TRY(checked_controls(config.type, std::array{AxisControl{.axis = axis, .motor = motor}}));
    }
    return AxisDrive{actuator.joint, axis, motor, replaces};
}

std::size_t turn_of(JointAxis axis) {
    // For an axis that slides this wraps round, and is out of range.
    return static_cast<std::size_t>(axis) - static_cast<std::size_t>(JointAxis::TurnX);
}

/// Those of one joint, in one call. That of a ragdoll is several times as quick, but it only changes motors that turn,
/// and wakes only the second body.
Result<> drive_joint(WorldCore& core, std::string_view operation, std::span<const AxisDrive> drives) {
    const JointId joint = drives.front().joint;
    const JointConfig& config = core.state.joints[joint.index()].value;
    const std::uint32_t moved = core.state.joints[joint.index()].body[1];
    call::AimJoint aim{joint, config.frames.a};
    const auto can_aim = [&](const AxisDrive& drive) {
        return drive.replaces && turn_of(drive.axis) < aim.motors.size();
    };
    if (moved != no_index && core.state.bodies[moved].config.motion == MotionType::Dynamic &&
        std::ranges::all_of(drives, can_aim)) {
        for (const AxisControl& control : config.controls) {
            if (control.motor && turn_of(control.axis) < aim.motors.size())
                aim.motors[turn_of(control.axis)] = *control.motor;
        }
        for (const AxisDrive& drive : drives) aim.motors[turn_of(drive.axis)] = drive.motor;
        return core.run(operation, aim);
    }
    call::ChangeJoint change{joint, config};
    std::vector<AxisControl>& controls = change.config.controls;
    for (const AxisDrive& drive : drives) {
        const auto found = std::ranges::find(controls, drive.axis, &AxisControl::axis);
        (found == controls.end() ? controls.emplace_back(drive.axis) : *found).motor = drive.motor;
    }
    return core.run(operation, change);
}

Result<std::vector<AxisDrive>> checked_drives(const WorldCore& core, std::span<const Actuator> actuators,
                                              std::span<const float> targets, std::span<const float> torques) {
    SINEW_TRY(check_array("targets", targets, actuators.size()));
    SINEW_TRY(check_array("torques", torques, actuators.size()));
    std::vector<AxisDrive> drives;
    drives.reserve(actuators.size());
    for (std::size_t i = 0; i < actuators.size(); ++i) {
        const Result<AxisDrive> drive =
            checked_drive(core, actuators[i], targets.empty() ? 0 : targets[i], torques.empty() ? 0 : torques[i]);
        if (!drive) return within(text("actuators[{}]", i), drive.error());
        if (core.partner != nullptr && (drives.empty() || drives.back().joint != drive->joint))
            SINEW_TRY(core.partner->check_motors_are_free(drive->joint));
        drives.push_back(*drive);
    }
    const auto place = [](const AxisDrive& drive) { return std::pair(drive.joint.index(), drive.axis); };
    std::ranges::sort(drives, {}, place);
    if (const auto twice = std::ranges::adjacent_find(drives, {}, place); twice != drives.end())
        return bad_argument("two actuators have the same axis of joint {}", twice->joint.index());
    return drives;
}

} // namespace

Result<> drive_articulation(World& world, const ArticulationDesc& articulation, std::span<const float> targets,
                            std::span<const float> torques) {
    WorldCore& core = WorldCore::of(world);
    SINEW_LET(drives, core.report(__func__, checked_drives(core, articulation.actuators, targets, torques)));
    for (auto first = drives.begin(); first != drives.end();) {
        const auto end =
            std::find_if(first, drives.end(), [&](const AxisDrive& it) { return it.joint != first->joint; });
        SINEW_TRY(drive_joint(core, __func__, {first, end}));
        first = end;
    }
    return {};
}

} // namespace sinew
