#include "wheel_stand_ins.hpp"

#include <glm/gtc/quaternion.hpp>

namespace sinew::viewer {
namespace {

/// A body's handle leaves the bits from here on at 0.
constexpr int first_spare_bit = 53;
/// From a cylinder's axis, Y, to a wheel's, X.
constexpr glm::quat onto_axle = glm::quat::wxyz(0.70710678F, 0, 0, 0.70710678F);

} // namespace

std::map<BodyId, WheelStandIn> WheelStandIns::find(const World& world, const std::function<bool(BodyId)>& has_meshes) {
    std::map<BodyId, WheelStandIn> found;
    for (const VehicleId vehicle : world.vehicles()) {
        const BodyId chassis = world.vehicle_body(vehicle).value();
        if (has_meshes(chassis)) continue;
        const BodyState state = world.body_state(chassis).value();
        const std::vector<WheelDesc> wheels = world.vehicle_desc(vehicle).value().wheels;
        const std::vector<WheelState> states = world.wheel_states(vehicle).value();
        for (std::uint64_t i = 0; i < wheels.size(); ++i) {
            Shape& shape = shapes_[{wheels[i].radius, wheels[i].width}];
            if (shape.empty()) shape = Cylinder{wheels[i].radius, wheels[i].width};
            found[{chassis.value | (i + 1) << first_spare_bit}] = {"Wheel " + std::to_string(i) + " of body " +
                                                                       std::to_string(chassis.index()),
                                                                   {.shape = shape,
                                                                    .motion = MotionType::Kinematic,
                                                                    .position = states[i].pose.position,
                                                                    .rotation = states[i].pose.rotation * onto_axle,
                                                                    .linear_velocity = state.linear_velocity,
                                                                    .asleep = state.asleep,
                                                                    .layer = world.layer(chassis).value()}};
        }
    }
    return found;
}

} // namespace sinew::viewer
