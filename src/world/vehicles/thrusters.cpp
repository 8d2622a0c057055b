#include "maths.hpp"
#include "vehicle_step.hpp"

#include <algorithm>

// Thrusters and the gyro. Each axis of the body has a command from -1 to 1, which is the input or else what the
// dampeners ask for. A thruster fires as far as its direction and its moment agree with the commands.

namespace sinew {
namespace {

/// Seconds in which dampeners take away about 60% of a velocity, if they are strong enough.
constexpr float dampener_time = 0.25F;
/// The share of its energy that a hover thruster uses with no command, which leaves it some to steady itself with.
constexpr float hover_idle = 0.75F;
/// m. Further away a hover thruster finds no ground, and nearer it pushes no harder.
constexpr float hover_reach = 100;
constexpr float hover_floor = 0.25F;

/// Along and about the body's axes.
struct AxisValues {
    glm::vec3 linear{0};
    glm::vec3 angular{0};
};

/// In the body's frame.
struct Nozzle {
    glm::vec3 direction;
    glm::vec3 arm;
    /// The unit moment, or less for a thruster that points almost through the centre of mass.
    glm::vec3 turning;
};

Nozzle nozzle_of(const Chassis& chassis, const ThrusterDesc& thruster) {
    const glm::vec3 direction = thruster.rotation * glm::vec3(0, 0, 1);
    const glm::vec3 arm = thruster.position - (chassis.center - chassis.pose.position) * chassis.axes;
    const glm::vec3 moment = glm::cross(arm, direction);
    return {direction, arm, moment / std::max({glm::length(moment), glm::length(arm) / 4, 1e-2F})};
}

/// Leaves each thruster's full force in its record.
void find_full_forces(VehicleStep& step) {
    for (std::size_t i = 0; i < step.record.thrusters.size(); ++i) {
        const ThrusterDesc& desc = step.model.desc.thrusters[i];
        ThrusterMotion& thruster = step.record.thrusters[i];
        thruster.force = desc.max_force;
        std::optional<backend::BodyHit> hit;
        if (desc.hover_energy > 0) {
            const Pose pose = to_world(step.chassis.pose, thruster_pose(desc, thruster.gimbal));
            hit = cast_for_ground(step, nullptr, {pose.position}, pose.rotation * glm::vec3(0, 0, -hover_reach));
        }
        if (hit) thruster.force = desc.hover_energy / std::max(hit->fraction * hover_reach, hover_floor);
        const std::uint32_t ground = hit ? hit->body : no_index;
        step.ground_changed |= std::exchange(thruster.ground, ground) != ground;
    }
}

/// The force and torque that a full command gives on each axis, in the direction of `wanted`.
AxisValues authority_towards(const VehicleStep& step, const AxisValues& wanted) {
    AxisValues authority{.angular = step.model.desc.gyro_torque};
    for (std::size_t i = 0; i < step.record.thrusters.size(); ++i) {
        const ThrusterDesc& desc = step.model.desc.thrusters[i];
        const Nozzle nozzle = nozzle_of(step.chassis, desc);
        const float force = step.record.thrusters[i].force;
        // One that idles can also help by pushing less.
        const bool hovers = desc.hover_energy > 0;
        const auto helping = [&](glm::vec3 its, glm::vec3 way) {
            return hovers ? glm::abs(its) : glm::max(its * glm::sign(way), 0.0F);
        };
        const glm::vec3 along = helping(nozzle.direction, wanted.linear);
        const glm::vec3 about = helping(nozzle.turning, wanted.angular);
        const float swivel = std::min(desc.max_gimbal, 1.0F);
        authority.linear += force * (along * along + (1.0F - along * along) * (hovers ? swivel : 0));
        authority.angular +=
            force * (about * glm::abs(glm::cross(nozzle.arm, nozzle.direction)) + swivel * glm::length(nozzle.arm));
    }
    return authority;
}

AxisValues commands_of(const VehicleStep& step) {
    const VehicleDesc& desc = step.model.desc;
    const VehicleInput& input = step.record.input;
    const Chassis& chassis = step.chassis;
    const glm::vec3 velocity = (chassis.start_linear - step.ground_velocity) * chassis.axes;
    const AxisValues given{{input.strafe, input.lift, input.throttle}, {input.pitch, input.steer, input.roll}};

    const float time = std::max(dampener_time, 2 * step.dt);
    const bool is_held_up =
        step.wheels_on_ground > 0 ||
        std::ranges::any_of(step.record.thrusters, [](const ThrusterMotion& it) { return it.ground != no_index; });
    const AxisValues wanted{-velocity / time - (is_held_up ? glm::vec3(0) : chassis.gravity * chassis.axes),
                            -(chassis.start_angular * chassis.axes) / time};
    const AxisValues authority = authority_towards(step, wanted);
    const auto share = [](float acceleration, float most) {
        return most > 0 ? std::clamp(acceleration / most, -1.0F, 1.0F) : 0;
    };

    AxisValues commands = given;
    for (int axis = 0; axis < 3; ++axis) {
        commands.linear[axis] = governed_throttle(desc, given.linear[axis], velocity[axis]);
        if (desc.linear_dampeners && given.linear[axis] == 0)
            commands.linear[axis] = share(wanted.linear[axis], authority.linear[axis] * chassis.inverse_mass);
        if (desc.angular_dampeners && given.angular[axis] == 0) {
            const float response = glm::dot(chassis.axes[axis], chassis.inverse_inertia * chassis.axes[axis]);
            commands.angular[axis] = share(wanted.angular[axis], authority.angular[axis] * response);
        }
    }
    return commands;
}

/// The rotation vector that swings it towards the force that would give the commanded moment.
glm::vec3 gimbal_of(const ThrusterDesc& desc, const Nozzle& nozzle, const AxisValues& commands) {
    if (desc.max_gimbal == 0) return glm::vec3(0);
    glm::vec3 towards = glm::cross(commands.angular, nozzle.arm) / std::max(glm::length(nozzle.arm), 1e-2F);
    // A hovercraft may have nothing else to move it.
    if (desc.hover_energy > 0) towards += commands.linear;
    const glm::vec3 axis = glm::cross(nozzle.direction, towards);
    return axis * (desc.max_gimbal / std::max(glm::length(axis), 1.0F));
}

} // namespace

void fire_thrusters(VehicleStep& step) {
    const VehicleDesc& vehicle = step.model.desc;
    if (vehicle.thrusters.empty() && vehicle.gyro_torque == glm::vec3(0)) return;
    Chassis& chassis = step.chassis;
    find_full_forces(step);
    const AxisValues commands = commands_of(step);
    AxisValues sum{.angular = commands.angular * vehicle.gyro_torque};
    for (std::size_t i = 0; i < vehicle.thrusters.size(); ++i) {
        const ThrusterDesc& desc = vehicle.thrusters[i];
        ThrusterMotion& thruster = step.record.thrusters[i];
        const Nozzle nozzle = nozzle_of(chassis, desc);
        const float wanted = glm::dot(nozzle.direction, commands.linear) + glm::dot(nozzle.turning, commands.angular);
        thruster.force *= std::clamp(wanted + (desc.hover_energy > 0 ? hover_idle : 0), 0.0F, 1.0F);
        thruster.gimbal = gimbal_of(desc, nozzle, commands);
        const glm::vec3 force = from_rotation_vector(thruster.gimbal) * nozzle.direction * thruster.force;
        sum = {sum.linear + force, sum.angular + glm::cross(nozzle.arm, force)};
    }
    chassis.push(chassis.axes * sum.linear * step.dt, chassis.axes * sum.angular * step.dt);
}

} // namespace sinew
