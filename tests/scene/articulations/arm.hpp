#pragma once

#include "support.hpp"

#include <sinew/articulation.hpp>

namespace sinew::test {

inline constexpr float bob_mass = 2;
inline constexpr float bob_inertia = 0.5F;
inline constexpr glm::vec3 pivot{0, 2, 0};

/// A bob that is as hard to turn about any axis, on a joint to the world whose frames have the world's axes.
inline ArticulationDesc add_arm(World& world, JointType type, glm::vec3 offset, Actuator actuator = {}) {
    const BodyId bob = ok(world.create_body({.shape = Sphere{0.1F},
                                             .position = pivot + offset,
                                             .mass = bob_mass,
                                             .inertia = Inertia{glm::vec3(bob_inertia)},
                                             .can_sleep = false}));
    actuator.joint = ok(world.create_joint({.type = type, .a = the_world, .b = bob, .placement = Anchor{pivot}}));
    ArticulationDesc arm{{actuator}, {bob}};
    if (type == JointType::ConeTwist) {
        for (const JointAxis axis : {JointAxis::TurnY, JointAxis::TurnZ}) {
            actuator.axis = axis;
            arm.actuators.push_back(actuator);
        }
    }
    return arm;
}

/// The arrays of that many worlds.
struct Readings {
    explicit Readings(const ArticulationDesc& arm, std::size_t worlds = 1)
        : positions(worlds * arm.actuators.size()), velocities(positions), loads(positions),
          bodies(worlds * arm.bodies.size() * body_row_size), contacts(worlds * arm.bodies.size()) {}

    ArticulationArrays arrays() { return {positions, velocities, loads, bodies, contacts}; }
    friend bool operator==(const Readings&, const Readings&) = default;

    std::vector<float> positions;
    std::vector<float> velocities;
    std::vector<float> loads;
    std::vector<float> bodies;
    std::vector<std::uint8_t> contacts;
};

inline Readings read(const World& world, const ArticulationDesc& arm) {
    Readings readings(arm);
    ok(read_articulation(world, arm, readings.arrays()));
    return readings;
}

} // namespace sinew::test
