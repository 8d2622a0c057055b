#include "maths.hpp"
#include "vehicle_step.hpp"

#include <algorithm>

// A motorcycle is balanced in a turn of curvature k when tan(lean) = v^2 k / g. Its steering is limited to what
// max_lean can balance, and it is rolled to the lean that balances the turn that it really makes.

namespace sinew {
namespace {

/// Radians of lean from which it counts as fallen, and is left to lie.
constexpr float fallen_lean = 1.35F;
/// 1/s, at which the limit of the steering follows the turn.
constexpr float opening_rate = 6;

} // namespace

std::optional<float> steer_and_lean(VehicleStep& step) {
    VehicleRecord& record = step.record;
    const float last_steer = std::exchange(record.steer, record.input.steer);
    const std::optional<LeanControl>& control = step.model.desc.lean_control;
    if (!control) return {};

    // Its weight says which way is down, whatever gives it that.
    const Chassis& chassis = step.chassis;
    const glm::vec3 weight = chassis.gravity * chassis.axes;
    const double gravity = glm::length(glm::vec2(weight));
    const double lean = arc_tangent(weight.x, -weight.y);
    if (gravity < 1e-3 || std::abs(lean) > fallen_lean) return {};

    const double yaw_rate = -glm::dot(chassis.start_angular, glm::normalize(chassis.gravity));
    if (const double angle = record.steer * step.model.max_steer; angle != 0) {
        // On the ground, a steering axis that leans turns the wheel further, by 1 / cos(lean).
        const double wheelbase = std::abs(step.model.wheelbase) * sin_cos(lean).cos;
        const double speed = std::abs(record.speed);
        const SinCos most = sin_cos(control->max_lean);
        const double rolling = arc_tangent(gravity * most.sin * wheelbase, speed * speed * most.cos);
        // Slipping tyres need more than that, so the limit opens for as long as the turn falls short.
        const double shortfall = rolling - arc_tangent(wheelbase * std::abs(yaw_rate), speed);
        const double last = last_steer * record.steer > 0 ? std::abs(last_steer * step.model.max_steer) : 0;
        const double tightest = std::clamp(last + shortfall * std::min(opening_rate * step.dt, 0.5F), rolling,
                                           rolling + step.model.lateral.peak.x);
        if (std::abs(angle) > tightest) record.steer *= static_cast<float>(tightest / std::abs(angle));
    }
    const double wanted =
        std::clamp<double>(arc_tangent(record.speed * yaw_rate, gravity), -control->max_lean, control->max_lean);

    // A critically damped spring, by an implicit step. Leaning to the left is a negative roll.
    const float frequency = 2 / control->response;
    const float rate = glm::dot(chassis.start_angular, chassis.axes[2]);
    const float lag = 1 + frequency * step.dt;
    return (rate + frequency * frequency * step.dt * static_cast<float>(lean - wanted)) / (lag * lag);
}

} // namespace sinew
