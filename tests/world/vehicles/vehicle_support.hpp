#pragma once

#include "support.hpp"

namespace sinew::test {

inline constexpr float car_mass = 1200;
inline constexpr float wheelbase = 2.6F;
inline const BodyDesc car_body{.shape = Box{{1.7F, 0.5F, 4}}, .position = {0, 0.65F, 0}, .mass = car_mass};

/// Four like wheels with motors of their own, on which the friction is just the ground's.
inline VehicleDesc plain_car() {
    VehicleDesc desc;
    for (const float z : {wheelbase / 2, -wheelbase / 2}) {
        for (const float x : {0.85F, -0.85F}) {
            desc.wheels.push_back({.position = {x, -0.4F, z},
                                   .max_steer = z > 0 ? 0.5F : 0,
                                   .drive_force = 750,
                                   .brake_torque = 20000,
                                   .grip = 1,
                                   .rolling_friction = 0});
        }
    }
    return desc;
}

inline MaterialRef road(float static_friction, float dynamic_friction) {
    return Material{.static_friction = static_friction, .dynamic_friction = dynamic_friction};
}

struct Car {
    World& world;
    BodyId body;
    VehicleId vehicle;

    Car(World& its, const VehicleDesc& desc, const BodyDesc& chassis = car_body)
        : world(its), body(ok(its.create_body(chassis))), vehicle(ok(its.create_vehicle(body, desc))) {}
    Car(World& its, VehicleLayout layout, const BodyDesc& chassis = car_body)
        : world(its), body(ok(its.create_body(chassis))),
          vehicle(ok(its.create_vehicle(body, ok(its.fit_vehicle(body, layout))))) {}

    void drive(const VehicleInput& input, double seconds) const {
        ok(world.set_vehicle_input(vehicle, input));
        run_for(world, seconds);
    }
    [[nodiscard]] BodyState state() const { return ok(world.body_state(body)); }
    [[nodiscard]] glm::vec3 place() const { return state().pose.position; }
    [[nodiscard]] glm::vec3 up() const { return state().pose.rotation * glm::vec3(0, 1, 0); }
    [[nodiscard]] float speed() const { return ok(world.vehicle_state(vehicle)).speed; }
    [[nodiscard]] int gear() const { return ok(world.vehicle_state(vehicle)).gear; }
    [[nodiscard]] WheelState wheel(std::size_t index) const { return ok(world.wheel_states(vehicle)).at(index); }
};

} // namespace sinew::test
