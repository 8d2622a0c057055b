#include "joint_constraint.hpp"

#include <algorithm>
#include <cmath>

// Turns a joint's springs, motors and limits into the target speed, softness and impulse bounds of their rows.

namespace sinew::jolt {
namespace {

/// A joint whose load calls for more iterations than this is heavily loaded for the size of its bodies.
constexpr float easy_iterations = 45;

/// An axis with no sign never goes below 0, and passing through 0 is not reaching a limit.
float lower_end(const AxisControl& control) {
    return control.axis > JointAxis::TurnZ && control.limit->min <= 0 ? -infinity : control.limit->min;
}

/// The speeds that reach the two ends of a hard limit in one sub-step. Past an end, the position solver takes over.
std::pair<float, float> allowed_speeds(const AxisControl& control, float value, float dt) {
    if (!control.limit || control.limit->stiffness != infinity) return {-infinity, infinity};
    return {std::min(lower_end(control) - value, 0.0F) / dt, std::max(control.limit->max - value, 0.0F) / dt};
}

} // namespace

/// A drive that is too stiff for the iterations to finish rings ever louder, as its impulse outlives the error that it
/// answers. `bias_factor` is the share of that error that it means to close in a step. Its stiffness stays as it is.
void JointConstraint::stabilize_drive(Part& part, float bias_factor) const {
    const auto raised = static_cast<float>(GetNumVelocityStepsOverride());
    const float iterations = std::max(raised, static_cast<float>(physics_.velocity_iterations));
    // How much of an impulse the drive's own softness takes away in a step, allowing for the locks that share it.
    float decay = iterations / 4 * part.softness / (part.row.inverse_mass + part.softness);
    if (decay >= bias_factor) return;
    if (const float safe = easy_iterations * easy_iterations / std::max(raised * raised, 1.0F); bias_factor > safe) {
        const float damped = safe / bias_factor;
        for (float* value : {&part.min_speed, &part.max_speed, &part.softness, &decay, &bias_factor}) *value *= damped;
    }
    part.warm_start_factor = 1 + decay - bias_factor;
}

void JointConstraint::set_row_target(Part& part, const AxisControl& control, float value, float dt) {
    part.min_speed = part.max_speed = part.softness = 0;
    part.warm_start_factor = 1;
    part.min_impulse = -infinity;
    part.max_impulse = infinity;
    // A spring and damper, stepped implicitly so that no stiffness can make it unstable (Catto, "Soft Constraints",
    // 2011). For stiffness k, damping c, error C and step h, the target speed is (c * speed - k * C) / (c + k * h) and
    // the softness 1 / (h * (c + k * h)). By acceleration, k and c are for each unit of effective mass.
    const auto drive = [&](float error, float speed, float stiffness, float damping, DriveMode mode) {
        const float resistance = damping + stiffness * dt;
        part.min_speed = part.max_speed =
            damping == infinity ? speed : (damping * speed - stiffness * error) / resistance;
        part.softness = (mode == DriveMode::Acceleration ? part.row.inverse_mass : 1) / (dt * resistance);
        if (!(resistance * dt > 1e-20F)) part.row.inverse_mass = 0;
        if (stiffness > 0 && part.row.inverse_mass > 0) stabilize_drive(part, stiffness * dt / resistance);
    };
    const auto beyond = [&](float target) {
        const bool takes_short_way = turns_freely_ && is_angular(control.axis);
        return takes_short_way ? std::remainder(value - target, 2 * JPH::JPH_PI) : value - target;
    };

    switch (part.role) {
    case Role::Lock:
        break;
    case Role::Spring:
        drive(beyond(control.spring->rest), 0, control.spring->stiffness, control.spring->damping,
              control.spring->mode);
        break;
    case Role::Motor: {
        const Motor& motor = *control.motor;
        // Pushing on into a hard limit would only wind up two impulses that cancel.
        const auto [min_speed, max_speed] = allowed_speeds(control, value, dt);
        const float speed =
            motor.damping == infinity ? std::clamp(motor.target_velocity, min_speed, max_speed) : motor.target_velocity;
        drive(beyond(motor.target_position), speed, motor.stiffness, motor.damping, motor.mode);
        part.max_impulse = motor.max_force * dt;
        part.min_impulse = -part.max_impulse;
        keeps_awake_ |=
            motor.stiffness == 0 && motor.max_force > 0 && std::abs(std::clamp(speed, min_speed, max_speed)) > 1e-4F;
        break;
    }
    case Role::SoftLimit: {
        const Limit& limit = *control.limit;
        const float error = value - std::clamp(value, lower_end(control), limit.max);
        drive(error, 0, limit.stiffness, limit.damping, DriveMode::Force);
        if (limit.min == limit.max) break;
        if (error >= 0) part.max_impulse = 0;
        if (error <= 0) part.min_impulse = 0;
        break;
    }
    case Role::HardLimit:
        std::tie(part.min_speed, part.max_speed) = allowed_speeds(control, value, dt);
        break;
    }
}

} // namespace sinew::jolt
