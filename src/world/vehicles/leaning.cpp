#include "maths.hpp"
#include "vehicle_step.hpp"

#include <algorithm>

// A motorcycle is balanced in a turn of curvature k when tan(lean) = v^2 k / g. Its steering is limited to what
// max_lean can balance, and it is rolled to the lean that its steering asks for.

namespace sinew {
namespace {

/// Radians of lean from which it counts as fallen, and is left to lie.
constexpr float fallen_lean = 1.35F;

} // namespace

std::optional<float> steer_and_lean(VehicleStep& step) {
    VehicleRecord& record = step.record;
    record.steer = record.input.steer;
    const std::optional<LeanControl>& control = step.model.desc.lean_control;
    if (!control) return {};

    // Its weight says which way is down, whatever gives it that.
    const Chassis& chassis = step.chassis;
    const glm::vec3 weight = chassis.gravity * chassis.axes;
    const double gravity = glm::length(glm::vec2(weight));
    const double lean = arc_tangent(weight.x, -weight.y);
    if (gravity < 1e-3 || std::abs(lean) > fallen_lean) return {};

    double wanted = 0;
    if (const double angle = record.steer * step.model.max_steer; angle != 0) {
        // On the ground, a steering axis that leans turns the wheel further, by 1 / cos(lean).
        const double wheelbase = step.model.wheelbase * sin_cos(lean).cos;
        const double speed_squared = double{record.speed} * record.speed;
        const SinCos most = sin_cos(control->max_lean);
        const double tightest = arc_tangent(gravity * most.sin * std::abs(wheelbase), speed_squared * most.cos);
        const double allowed = std::clamp(angle, -tightest, tightest);
        if (allowed != angle) record.steer = static_cast<float>(allowed / step.model.max_steer);
        const SinCos steering = sin_cos(allowed);
        wanted = arc_tangent(speed_squared * steering.sin * std::copysign(1.0, wheelbase),
                             gravity * std::abs(wheelbase * steering.cos));
    }

    // A critically damped spring, by an implicit step. Leaning to the left is a negative roll.
    const float frequency = 2 / control->response;
    const float rate = glm::dot(chassis.start_angular, chassis.axes[2]);
    const float lag = 1 + frequency * step.dt;
    return (rate + frequency * frequency * step.dt * static_cast<float>(lean - wanted)) / (lag * lag);
}

} // namespace sinew
