#include "pen.hpp"

#include <sinew/world.hpp>

// A vehicle's parts belong to the overlays that a body's do: wheels and thrusters to the colliders, the ground under
// each wheel to the contacts, and what they exert to the forces.

namespace sinew::debug {
namespace {

constexpr Color wheel_color{226, 232, 240, 255};
constexpr Color ground_color{255, 77, 109, 255};
constexpr Color thrust_color{251, 146, 60, 255};

/// Both rims, and a spoke on each that shows its spin.
void draw_wheel(const Pen& pen, const WheelDesc& wheel, const DebugOptions& options) {
    for (const float side : {-wheel.width / 2, wheel.width / 2}) {
        if (!options.colliders) break;
        pen.arc({side, 0, 0}, 0, wheel.radius);
        pen.line({side, 0, 0}, {side, wheel.radius, 0});
    }
    if (!options.solid_colliders) return;
    DebugOptions solid;
    solid.solid_colliders = true;
    const Pen on_its_side = pen.in({{}, rotation_between({0, 1, 0}, {1, 0, 0})});
    draw_shape(on_its_side, Cylinder{wheel.radius, wheel.width}, solid);
}

void draw_vehicle(const Pen& pen, const World& world, VehicleId vehicle, const DebugOptions& options) {
    const BodyId body = *world.vehicle_body(vehicle);
    if (!world.body_desc(body)->enabled) return;
    const VehicleDesc desc = *world.vehicle_desc(vehicle);
    const Pose chassis = *world.interpolated_pose(body);
    // States are as simulated, and this takes them to where the body is drawn.
    const Pen drawn = pen.in(to_world(chassis, to_local(*world.pose(body), {})));
    const float per_newton = options.force_scale / world.mass_properties(body)->mass;

    const std::vector<Pose> poses = *world.interpolated_wheel_poses(vehicle);
    const std::vector<WheelState> wheels = *world.wheel_states(vehicle);
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        const WheelDesc& wheel = desc.wheels[i];
        draw_wheel(pen.in(poses[i]).with(wheel_color), wheel, options);
        if (options.colliders)
            pen.in(chassis).in({wheel.position, wheel.rotation}).with(wheel_color).line({}, {0, wheel.travel, 0});
        if (!wheels[i].ground_body) continue;
        const glm::vec3 point = wheels[i].ground_point;
        if (options.contacts) {
            drawn.with(ground_color).line(point, point + wheels[i].ground_normal * options.marker_size);
            drawn.with(ground_color).cross(point, options.marker_size / 8);
        }
        if (options.forces) drawn.with(thrust_color).line(point, point + wheels[i].force * per_newton);
    }
    const std::vector<ThrusterState> thrusters = *world.thruster_states(vehicle);
    for (const ThrusterState& thruster : thrusters) {
        const Pen nozzle = drawn.in(thruster.pose);
        if (options.colliders) nozzle.with(wheel_color).arc({}, 2, options.marker_size / 2);
        if (options.forces) nozzle.with(thrust_color).line({}, {0, 0, thruster.force * per_newton});
    }
}

} // namespace

void draw_vehicles(const Pen& pen, const World& world, const DebugOptions& options) {
    if (!options.colliders && !options.solid_colliders && !options.contacts && !options.forces) return;
    for (const VehicleId vehicle : world.vehicles()) draw_vehicle(pen, world, vehicle, options);
}

} // namespace sinew::debug
