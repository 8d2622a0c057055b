#include "vehicle_step.hpp"

#include <algorithm>
#include <cmath>

// From the pedals to the forces at the rims. The clutch slips below the engine's idle speed and is rigid above it, so
// the engine has no speed of its own to integrate, and its inertia adds to that of the wheels that it drives.

namespace sinew {
namespace {

/// m/s. Against more than this, the throttle brakes instead of choosing the other direction.
constexpr float reversing_speed = 1;
/// The share of the engine's speed over which its limiter closes.
constexpr float limiter_band = 0.02F;
/// The share of the brakes that linear dampeners use.
constexpr float dampener_brake = 0.5F;
/// rad/s^2 by which its bearings slow a wheel in the air.
constexpr float bearing_drag = 5;

/// Negative in reverse.
float ratio_of(const Gearbox& gearbox, std::int32_t gear) {
    if (gear == 0) return 0;
    return gearbox.final_drive * (gear < 0 ? -gearbox.reverse : gearbox.gears[static_cast<std::size_t>(gear - 1)]);
}

/// It goes by the road's speed and not the wheels', so that wheelspin does not make it hunt.
std::int32_t automatic_gear(const VehicleStep& step, float throttle) {
    const VehicleDesc& desc = step.model.desc;
    const VehicleRecord& record = step.record;
    if (throttle < 0) return -1;
    if (record.gear < 1) return throttle > 0 ? 1 : record.gear;
    if (record.shift_left > 0 || step.wheels_on_ground == 0) return record.gear;
    float turns = 0;
    for (std::size_t i = 0; i < desc.wheels.size(); ++i)
        turns += step.model.wheels[i].engine_share / desc.wheels[i].radius;
    const auto revs_in = [&](std::int32_t gear) {
        return record.speed * turns * ratio_of(desc.gearbox, gear) / desc.engine->max_speed;
    };
    if (record.gear < std::ssize(desc.gearbox.gears) && revs_in(record.gear) > desc.gearbox.shift_up)
        return record.gear + 1;
    const bool changes_down = record.gear > 1 && revs_in(record.gear) < desc.gearbox.shift_down &&
                              revs_in(record.gear - 1) < 0.9F * desc.gearbox.shift_up;
    return record.gear - (changes_down ? 1 : 0);
}

/// At the wheels, all together.
struct EngineOutput {
    float torque = 0;
    float braking_torque = 0;
    float inertia = 0;
    float brake_pedal = 0;
};

EngineOutput run_engine(VehicleStep& step, float throttle) {
    const Engine& engine = *step.model.desc.engine;
    const Gearbox& gearbox = step.model.desc.gearbox;
    VehicleRecord& record = step.record;
    EngineOutput output;
    const bool brakes =
        record.input.gear ? throttle < 0 : std::copysign(1.0F, throttle) * record.speed < -reversing_speed;
    if (brakes) output.brake_pedal = std::abs(std::exchange(throttle, 0));
    const float gas = std::abs(throttle);

    record.shift_left = std::max(record.shift_left - step.dt, 0.0F);
    const std::int32_t gear = record.input.gear ? *record.input.gear : automatic_gear(step, throttle);
    if (gear != record.gear && gear > 0 && record.gear > 0) record.shift_left = gearbox.shift_time;
    record.gear = gear;
    if (gear == 0) {
        record.engine_speed = engine.idle_speed + gas * (engine.max_speed - engine.idle_speed);
        return output;
    }

    const float ratio = ratio_of(gearbox, gear);
    float speed = 0;
    for (std::size_t i = 0; i < record.wheels.size(); ++i)
        speed += step.model.wheels[i].engine_share * record.wheels[i].spin * ratio;
    record.engine_speed = std::max(speed, engine.idle_speed);
    if (record.shift_left > 0) return output;

    const float revs = record.engine_speed / engine.max_speed;
    const float available = engine.torque_curve.empty() ? 1 : curve_at(engine.torque_curve, revs);
    output.torque = gas * engine.max_torque * available * std::clamp((1 - revs) / limiter_band, 0.0F, 1.0F) * ratio;
    if (speed > engine.idle_speed) output.braking_torque = (1 - gas) * engine.braking_torque * std::abs(ratio);
    // With the throttle shut the brakes can lock the wheels, as they can with the clutch down.
    if (gas > 0) output.inertia = engine.inertia * ratio * ratio;
    return output;
}

} // namespace

float governed_throttle(const VehicleDesc& desc, float throttle, float speed) {
    // m/s over which the drive fades.
    constexpr float band = 0.5F;
    if (throttle == 0) return 0;
    if (desc.throttle_sets_speed) return std::clamp((throttle * desc.max_speed - speed) / band, -1.0F, 1.0F);
    const float headroom = desc.max_speed - (throttle > 0 ? speed : -speed);
    return throttle * std::clamp(headroom / band, 0.0F, 1.0F);
}

void run_drivetrain(VehicleStep& step) {
    const VehicleDesc& desc = step.model.desc;
    const VehicleInput& input = step.record.input;
    const float throttle = governed_throttle(desc, input.throttle, step.record.speed);
    const EngineOutput engine = desc.engine ? run_engine(step, throttle) : EngineOutput();
    const bool left_alone = input.throttle == 0 && (!desc.skid_steering || input.steer == 0);
    const float pedal =
        std::max({input.brake, engine.brake_pedal, desc.linear_dampeners && left_alone ? dampener_brake : 0});

    std::ranges::fill(step.shafts, Shaft());
    for (std::size_t i = 0; i < desc.wheels.size(); ++i) {
        const WheelDesc& wheel = desc.wheels[i];
        const WheelModel& mount = step.model.wheels[i];
        const WheelMotion& motion = step.record.wheels[i];
        const float resistance = motion.ground == no_index ? bearing_drag * wheel.inertia
                                                           : step.rows[i].rolling_friction * wheel.radius *
                                                                 std::max(glm::dot(motion.force, motion.normal), 0.0F);
        Shaft& shaft = step.shafts[mount.shaft];
        shaft.mass += (wheel.inertia + mount.engine_share * engine.inertia) / (wheel.radius * wheel.radius);
        shaft.speed = motion.spin * wheel.radius;
        shaft.drive += throttle * wheel.drive_force + mount.engine_share * engine.torque / wheel.radius;
        shaft.brake += (pedal * wheel.brake_torque + input.handbrake * wheel.handbrake_torque +
                        mount.engine_share * engine.braking_torque + resistance) /
                       wheel.radius;
    }
}

} // namespace sinew
