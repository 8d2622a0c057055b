#pragma once

#include "support.hpp"

namespace sinew::test {

inline const MaterialRef clay = Material{.name = "Clay", .restitution = 0};

/// A cube of 20 cm and 1 kg that does not bounce on clay.
inline CosmeticBodyId add_chip(World& world, glm::vec3 place, glm::vec3 speed = glm::vec3(0)) {
    return ok(world.create_cosmetic_body(
        {.shape = Box{glm::vec3(0.2F)}, .position = place, .linear_velocity = speed, .material = clay, .mass = 1}));
}

/// A slab of 2 m by 2 m with its top there.
inline BodyId add_slab(World& world, glm::vec3 top, MotionType motion) {
    return ok(world.create_body(
        {.shape = Box{{2, 0.2F, 2}}, .motion = motion, .position = top - glm::vec3(0, 0.1F, 0), .material = clay}));
}

inline BodyState state_of(const World& world, CosmeticBodyId body) {
    return ok(world.cosmetic_body_state(body));
}

inline glm::vec3 position(const World& world, CosmeticBodyId body) {
    return state_of(world, body).pose.position;
}

} // namespace sinew::test
