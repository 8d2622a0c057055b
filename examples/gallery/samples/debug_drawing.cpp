#include "props.hpp"

namespace sinew::gallery::debug_drawing_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_crates(world, {0, 0, 0}, 4);
    world.create_body({.shape = Sphere{0.4F}, .position = {0.3F, 0.4F, 5}, .linear_velocity = {0, 0, -4}, .mass = 40});
}

} // namespace

const bool added = add({
    .name = "debug-drawing",
    .topic = Topic::Assets,
    .hint = "Colliders, contacts, centres of mass and velocities. The View menu has the other overlays.",
    .view = {{0, 0.8F, 0}, 7},
    .overlays = {.colliders = true, .centers_of_mass = true, .contacts = true, .velocities = true},
    .build = build,
});

} // namespace sinew::gallery::debug_drawing_sample
