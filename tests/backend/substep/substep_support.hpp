#pragma once

#include "solids.hpp"

namespace sinew::test {

inline World substep_world(const PhysicsSettings& physics = {}, int threads = 1, double hertz = 60) {
    return make_world({.backend = "substep",
                       .require_backend = true,
                       .threads = threads,
                       .clock = {.fixed_dt = 1 / hertz},
                       .physics = physics});
}

inline BodyId add_slab(World& world, const MaterialRef& material = dull(), float width = 200) {
    return ok(world.create_body(
        {.shape = Box{{width, 2, width}}, .motion = fixed, .position = {0, -1, 0}, .material = material}));
}

/// Kinetic and potential, in J.
inline float energy(const World& world, BodyId body) {
    const BodyState state = ok(world.body_state(body));
    const MassProperties mass = ok(world.mass_properties(body));
    const glm::vec3 own = glm::conjugate(state.pose.rotation * mass.inertia.orientation) * state.angular_velocity;
    const glm::vec3 center = state.pose.position + state.pose.rotation * mass.center_of_mass;
    return mass.mass * (glm::dot(state.linear_velocity, state.linear_velocity) / 2 -
                        glm::dot(world.physics_settings().gravity, center)) +
           glm::dot(own, mass.inertia.moments * own) / 2;
}

} // namespace sinew::test
