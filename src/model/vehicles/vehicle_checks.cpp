#include "vehicle_checks.hpp"

#include "checks.hpp"
#include "materials/material_checks.hpp"
#include "maths.hpp"
#include "vehicle_model.hpp"

#include <algorithm>
#include <limits>

namespace sinew {
namespace {

constexpr std::size_t most_parts = 1024;
constexpr double least_size = 1e-4;
constexpr double most_size = 1e3;
/// For forces, torques, stiffnesses and inertias. The solve multiplies several, and must stay within a float.
constexpr double most_strength = 1e10;
constexpr double most_speed = 1e5;
constexpr double least_ratio = 1e-3;
constexpr double most_ratio = 1e3;
constexpr double unlimited = std::numeric_limits<double>::infinity();

Result<> check_strength(std::string_view name, double value) {
    return check_range(name, value, 0, most_strength);
}

template <class Part>
Result<> check_each(std::string_view name, const std::vector<Part>& parts, const auto& check) {
    if (parts.size() > most_parts)
        return bad_argument("{} has {} entries, over the limit of {}", name, parts.size(), most_parts);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (const Result<> usable = check(parts[i]); !usable) return within(text("{}[{}]", name, i), usable.error());
    }
    return {};
}

Result<> check_curve(std::string_view name, const std::vector<CurvePoint>& curve) {
    float last = -1;
    return check_each(name, curve, [&](CurvePoint point) -> Result<> {
        SINEW_TRY(check_range("x", point.x, 0, most_ratio));
        if (point.x <= std::exchange(last, point.x)) return bad_argument("x must be above that of the point before");
        return check_range("y", point.y, 0, most_ratio);
    });
}

Result<> check_friction_curve(std::string_view name, const std::vector<CurvePoint>& curve) {
    SINEW_TRY(check_curve(name, curve));
    if (curve.empty()) return {};
    const auto grips = [](CurvePoint point) { return point.x >= 1e-4F && point.y >= 1e-4F; };
    if (curve.size() > 1 && curve[0].x == 0 && curve[0].y == 0 && std::all_of(curve.begin() + 1, curve.end(), grips))
        return {};
    return bad_argument("{} must start at (0, 0), and go on with points whose x and y are at least 0.0001", name);
}

Result<> check_pair(std::uint32_t left, std::uint32_t right, const VehicleDesc& desc) {
    if (std::max(left, right) < desc.wheels.size()) return {};
    return bad_argument("it names wheel {}, but there are {} wheels", std::max(left, right), desc.wheels.size());
}

Result<> check_engine(const Engine& engine) {
    SINEW_TRY(check_strength("max_torque", engine.max_torque));
    SINEW_TRY(check_curve("torque_curve", engine.torque_curve));
    SINEW_TRY(check_range("max_speed", engine.max_speed, 1, most_speed));
    SINEW_TRY(check_range("idle_speed", engine.idle_speed, 0, engine.max_speed));
    SINEW_TRY(check_strength("inertia", engine.inertia));
    return check_strength("braking_torque", engine.braking_torque);
}

Result<> check_gearbox(const Gearbox& gearbox) {
    float last = infinity;
    const auto check_gear = [&](float ratio) -> Result<> {
        SINEW_TRY(check_range("the ratio", ratio, least_ratio, most_ratio));
        return ratio < std::exchange(last, ratio) ? Result<>() : bad_argument("it must be under the ratio before it");
    };
    SINEW_TRY(check_each("gears", gearbox.gears, check_gear));
    SINEW_TRY(check_range("reverse", gearbox.reverse, least_ratio, most_ratio));
    SINEW_TRY(check_range("final_drive", gearbox.final_drive, least_ratio, most_ratio));
    SINEW_TRY(check_range("shift_up", gearbox.shift_up, 0, 1));
    SINEW_TRY(check_range("shift_down", gearbox.shift_down, 0, gearbox.shift_up));
    return check_not_negative("shift_time", gearbox.shift_time);
}

Result<> check_drivetrain(const VehicleDesc& desc) {
    if (const Result<> usable = check_gearbox(desc.gearbox); !usable) return within("gearbox", usable.error());
    const auto check_differential = [&](const Differential& differential) -> Result<> {
        SINEW_TRY(check_pair(differential.left, differential.right, desc));
        SINEW_TRY(check_range("share", differential.share, least_ratio, most_ratio));
        return check_range("locking_torque", differential.locking_torque, 0, unlimited);
    };
    SINEW_TRY(check_each("differentials", desc.differentials, check_differential));
    if (desc.skid_steering && !desc.differentials.empty())
        return bad_argument("skid_steering drives both tracks itself; leave out the differentials");
    if (!desc.engine) {
        return desc.gearbox.gears.empty() ? Result<>() : bad_argument("the gearbox has gears, but there is no engine");
    }
    if (const Result<> usable = check_engine(*desc.engine); !usable) return within("engine", usable.error());
    if (desc.gearbox.gears.empty()) return bad_argument("the gearbox has no gears; an engine needs at least one");
    if (desc.skid_steering || !desc.differentials.empty()) return {};
    return bad_argument("the engine drives no wheel; add a differential");
}

Result<> check_steering(const VehicleDesc& desc) {
    if (desc.skid_steering) {
        SINEW_TRY(check_range("skid_steering.speed", desc.skid_steering->speed, 0, most_speed));
        SINEW_TRY(check_strength("skid_steering.force", desc.skid_steering->force));
        const float middle = centre_line(desc.wheels);
        if (desc.wheels.empty() || std::ranges::any_of(desc.wheels, [&](const WheelDesc& wheel) {
                return std::abs(wheel.position.x - middle) < least_size;
            })) {
            return bad_argument("skid_steering needs wheels to the left and to the right, and none in the middle");
        }
    }
    if (!desc.lean_control) return {};
    SINEW_TRY(check_range("lean_control.max_lean, in radians,", desc.lean_control->max_lean, 0.01F, 1.2F));
    return check_range("lean_control.response", desc.lean_control->response, 0.01F, 100);
}

} // namespace

Result<> check_wheel(const WheelDesc& wheel) {
    SINEW_TRY(check_vector("position", wheel.position, most_size));
    SINEW_TRY(check_rotation("rotation", wheel.rotation));
    SINEW_TRY(check_range("radius", wheel.radius, 10 * least_size, most_size));
    SINEW_TRY(check_range("width", wheel.width, 10 * least_size, most_size));
    SINEW_TRY(check_range("inertia", wheel.inertia, 1e-12, most_strength));
    SINEW_TRY(check_range("travel", wheel.travel, 0, most_size));
    SINEW_TRY(check_strength("stiffness", wheel.stiffness));
    SINEW_TRY(check_strength("compression_damping", wheel.compression_damping));
    SINEW_TRY(check_strength("rebound_damping", wheel.rebound_damping));
    SINEW_TRY(check_range("max_steer, in radians,", wheel.max_steer, -1.571F, 1.571F));
    SINEW_TRY(check_strength("drive_force", wheel.drive_force));
    SINEW_TRY(check_strength("brake_torque", wheel.brake_torque));
    SINEW_TRY(check_strength("handbrake_torque", wheel.handbrake_torque));
    SINEW_TRY(check_range("grip", wheel.grip, 0, most_ratio));
    if (wheel.material) SINEW_TRY(check_material(**wheel.material));
    return check_range("rolling_friction", wheel.rolling_friction, 0, most_ratio);
}

Result<> check_thruster(const ThrusterDesc& thruster) {
    SINEW_TRY(check_vector("position", thruster.position, most_size));
    SINEW_TRY(check_rotation("rotation", thruster.rotation));
    SINEW_TRY(check_strength("max_force", thruster.max_force));
    SINEW_TRY(check_strength("hover_energy", thruster.hover_energy));
    if ((thruster.max_force > 0) == (thruster.hover_energy > 0))
        return bad_argument("it needs either a max_force or a hover_energy above 0, and not both");
    return check_range("max_gimbal, in radians,", thruster.max_gimbal, 0, 3.1416F);
}

Result<> check_vehicle(const VehicleDesc& desc) {
    SINEW_TRY(check_each("wheels", desc.wheels, check_wheel));
    SINEW_TRY(check_enum("cast", desc.cast, WheelCast::Cylinder));
    const auto check_bar = [&](const AntiRollBar& bar) -> Result<> {
        SINEW_TRY(check_pair(bar.left, bar.right, desc));
        if (bar.left == bar.right) return bad_argument("left and right are the same wheel");
        return check_strength("stiffness", bar.stiffness);
    };
    SINEW_TRY(check_each("anti_roll_bars", desc.anti_roll_bars, check_bar));
    SINEW_TRY(check_friction_curve("longitudinal_curve", desc.longitudinal_curve));
    SINEW_TRY(check_friction_curve("lateral_curve", desc.lateral_curve));
    SINEW_TRY(check_drivetrain(desc));
    SINEW_TRY(check_steering(desc));
    SINEW_TRY(check_each("thrusters", desc.thrusters, check_thruster));
    for (int axis = 0; axis < 3; ++axis) SINEW_TRY(check_strength("gyro_torque", desc.gyro_torque[axis]));
    SINEW_TRY(check_range("max_speed", desc.max_speed, 0, unlimited));
    if (desc.throttle_sets_speed)
        SINEW_TRY(check_range("with throttle_sets_speed, max_speed", desc.max_speed, 0, most_speed));
    return {};
}

Result<> check_vehicle_input(const VehicleInput& input, const VehicleDesc& desc) {
    SINEW_TRY(check_range("throttle", input.throttle, -1, 1));
    SINEW_TRY(check_range("steer", input.steer, -1, 1));
    SINEW_TRY(check_range("brake", input.brake, 0, 1));
    SINEW_TRY(check_range("handbrake", input.handbrake, 0, 1));
    if (input.gear) {
        if (!desc.engine) return bad_argument("a gear is chosen, but the vehicle has no engine");
        SINEW_TRY(check_range("gear", *input.gear, -1, static_cast<double>(desc.gearbox.gears.size())));
    }
    SINEW_TRY(check_range("strafe", input.strafe, -1, 1));
    SINEW_TRY(check_range("lift", input.lift, -1, 1));
    SINEW_TRY(check_range("pitch", input.pitch, -1, 1));
    return check_range("roll", input.roll, -1, 1);
}

} // namespace sinew
