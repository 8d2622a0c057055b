#include "props.hpp"

namespace sinew::gallery::gravity_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    world.create_body({.shape = Sphere{3}, .motion = MotionType::Static});
    world.create_force({.generator = GravityZone{.type = GravityType::Point, .unit_distance = 3, .stop = true}});
    world.create_character({.position = {0, 3, 0}, .aligns_to_gravity = true});
    for (int i = 1; i < 12; ++i) {
        const glm::quat round = glm::angleAxis(0.52F * static_cast<float>(i), z_axis);
        world.create_body(
            {.shape = Box{glm::vec3(0.5F)}, .position = round * glm::vec3(0, 4.5F, 0), .rotation = round, .mass = 10});
    }
    // In a circular orbit, v^2 = g R^2 / r.
    world.create_body(
        {.shape = Sphere{0.3F}, .position = {6, 0, 0}, .linear_velocity = {0, 0, std::sqrt(9.81F * 9 / 6)}});
}

} // namespace

const bool added = add({
    .name = "gravity",
    .topic = Topic::Gameplay,
    .hint = "A small planet. Walk round it with W, A, S and D.",
    .view = {{0, 0, 0}, 17},
    .build = build,
});

} // namespace sinew::gallery::gravity_sample
