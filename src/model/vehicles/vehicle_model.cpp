#include "vehicle_model.hpp"

#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

constexpr glm::quat half_turn = glm::quat::wxyz(0, 0, 1, 0);

FrictionCurve friction_curve(const std::vector<CurvePoint>& given, float usual_peak) {
    FrictionCurve curve{given.empty() ? std::vector<CurvePoint>{{0, 0}, {usual_peak, 1}} : given};
    curve.peak = *std::ranges::max_element(curve.points, {}, &CurvePoint::y);
    return curve;
}

/// The z about which it turns: the mean of the wheels that do not steer, or else of all.
float pivot_line(std::span<const WheelDesc> wheels) {
    const bool all_steer = !std::ranges::contains(wheels, 0.0F, &WheelDesc::max_steer);
    float sum = 0;
    float count = 0;
    for (const WheelDesc& wheel : wheels) {
        if (!all_steer && wheel.max_steer != 0) continue;
        sum += wheel.position.z;
        ++count;
    }
    return count > 0 ? sum / count : 0;
}

Shape probe_for(const WheelDesc& wheel, WheelCast cast) {
    if (cast == WheelCast::Sphere) return Sphere{wheel.radius};
    return cast == WheelCast::Cylinder ? Shape(Cylinder{wheel.radius, wheel.width}) : Shape();
}

void share_out_torque(VehicleModel& model) {
    std::vector<WheelModel>& wheels = model.wheels;
    if (model.desc.skid_steering) {
        for (WheelModel& wheel : wheels)
            wheel.engine_share = 0.5F / static_cast<float>(std::ranges::count(wheels, wheel.shaft, &WheelModel::shaft));
    }
    float total = 0;
    for (const Differential& differential : model.desc.differentials) total += differential.share;
    for (const Differential& differential : model.desc.differentials) {
        for (const std::uint32_t wheel : {differential.left, differential.right})
            wheels[wheel].engine_share += differential.share / (2 * total);
    }
}

} // namespace

float curve_at(std::span<const CurvePoint> curve, float x) {
    if (x <= curve.front().x) return curve.front().y;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const CurvePoint from = curve[i - 1];
        const CurvePoint to = curve[i];
        if (x < to.x) return from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x));
    }
    return curve.back().y;
}

float centre_line(std::span<const WheelDesc> wheels) {
    if (wheels.empty()) return 0;
    const auto [right, left] =
        std::ranges::minmax_element(wheels, {}, [](const WheelDesc& wheel) { return wheel.position.x; });
    return (left->position.x + right->position.x) / 2;
}

VehicleModel::VehicleModel(VehicleDesc checked)
    : desc(std::move(checked)), shaft_count(desc.skid_steering ? 2 : static_cast<std::uint32_t>(desc.wheels.size())),
      longitudinal(friction_curve(desc.longitudinal_curve, 0.08F)), lateral(friction_curve(desc.lateral_curve, 0.12F)) {
    for (ThrusterDesc& thruster : desc.thrusters) thruster.rotation = normalized(thruster.rotation);
    const float middle = centre_line(desc.wheels);
    const float pivot = pivot_line(desc.wheels);
    for (WheelDesc& described : desc.wheels) {
        const auto place = static_cast<std::uint32_t>(wheels.size());
        WheelModel& wheel = wheels.emplace_back();
        described.rotation = normalized(described.rotation);
        wheel.turned_round = (described.rotation * glm::vec3(0, 0, 1)).z < 0;
        wheel.frame = wheel.turned_round ? described.rotation * half_turn : described.rotation;
        wheel.axes = glm::mat3(to_matrix(wheel.frame));
        const float aside = described.position.x - middle;
        const float ahead = described.position.z - pivot;
        if (std::abs(ahead) > described.radius / 100) wheel.ackermann = aside / ahead;
        wheel.shaft = desc.skid_steering ? static_cast<std::uint32_t>(aside < 0) : place;
        wheel.probe = probe_for(described, desc.cast);
        if (described.max_steer != 0 && std::abs(ahead) > std::abs(wheelbase)) {
            wheelbase = ahead;
            max_steer = described.max_steer;
        }
    }
    for (const AntiRollBar& bar : desc.anti_roll_bars) {
        for (const std::uint32_t wheel : {bar.left, bar.right}) wheels[wheel].bar_stiffness += bar.stiffness;
    }
    share_out_torque(*this);
}

glm::vec2 steering_of(const VehicleModel& model, std::size_t wheel, float steer) {
    const float angle = steer * model.desc.wheels[wheel].max_steer;
    if (angle == 0) return {0, 1};
    // Ackermann's condition: all axles point at one centre, so cot(angle) falls by the wheel's x over the wheelbase.
    const SinCos middle = sin_cos(angle);
    return glm::normalize(glm::dvec2(middle.sin, middle.cos - middle.sin * model.wheels[wheel].ackermann));
}

Pose wheel_pose(const VehicleModel& model, std::size_t wheel, float steer, float compression, float angle) {
    const WheelModel& mount = model.wheels[wheel];
    const glm::vec2 steering = steering_of(model, wheel, steer);
    const auto steer_angle = static_cast<float>(arc_tangent(steering.x, steering.y));
    const glm::quat turn =
        mount.frame * from_rotation_vector({0, steer_angle, 0}) * from_rotation_vector({angle, 0, 0});
    return {model.desc.wheels[wheel].position + mount.axes[1] * compression,
            mount.turned_round ? turn * glm::conjugate(half_turn) : turn};
}

Pose thruster_pose(const ThrusterDesc& thruster, glm::vec3 gimbal) {
    return {thruster.position, from_rotation_vector(gimbal) * thruster.rotation};
}

} // namespace sinew
