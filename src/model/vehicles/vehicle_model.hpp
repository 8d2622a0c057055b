#pragma once

#include <sinew/vehicle.hpp>

#include <glm/mat3x3.hpp>

#include <span>
#include <vector>

// A vehicle's description, with all that follows from it alone.

namespace sinew {

float curve_at(std::span<const CurvePoint> curve, float x);

/// A tyre's share of the friction by its slip, along one of its axes.
struct FrictionCurve {
    std::vector<CurvePoint> points{};
    CurvePoint peak{}; ///< The first of the highest points.
};

struct WheelModel {
    /// Its rotation, turned round if it was mounted facing backwards, so that all wheels spin the same way.
    glm::quat frame = no_rotation;
    glm::mat3 axes{1}; ///< Of `frame`.
    bool turned_round = false;
    float ackermann = 0;     ///< Its way to the left of the centre line, over that ahead of the unsteered axles.
    float engine_share = 0;  ///< Of the torque.
    float bar_stiffness = 0; ///< N/m, of its anti-roll bars together.
    /// The wheels of a track share one: 0 on the left, and 1 on the right. Any other wheel has its own.
    std::uint32_t shaft = 0;
    Shape probe{}; ///< Empty for a ray.
};

struct VehicleModel {
    /// The description must have passed check_vehicle. Its rotations are normalised.
    explicit VehicleModel(VehicleDesc checked);

    VehicleDesc desc;
    std::vector<WheelModel> wheels;
    std::uint32_t shaft_count = 0;
    FrictionCurve longitudinal;
    FrictionCurve lateral;
    // Of the steered wheel that is furthest from the unsteered axles; 0 if there is none.
    float wheelbase = 0;
    float max_steer = 0;
};

/// The x half-way between the outermost wheels.
float centre_line(std::span<const WheelDesc> wheels);

/// The sine and cosine of the angle by which the wheel is turned to the left.
glm::vec2 steering_of(const VehicleModel& model, std::size_t wheel, float steer);

/// In the body's frame, at that compression and angle about its axle.
Pose wheel_pose(const VehicleModel& model, std::size_t wheel, float steer, float compression, float angle);

/// In the body's frame.
Pose thruster_pose(const ThrusterDesc& thruster, glm::vec3 gimbal);

} // namespace sinew
