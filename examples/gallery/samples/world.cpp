#include "props.hpp"

namespace sinew::gallery::world_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    world.set_clock_settings({.fixed_dt = 1.0 / 15});
    add_ground(world);
    for (int i = -3; i <= 3; ++i)
        world.create_body(
            {.shape = Sphere{0.3F}, .position = glm::vec3(i, 4 + 0.3 * i, 0), .material = preset("Rubber")});
}

} // namespace

const bool added = add({
    .name = "world",
    .topic = Topic::RigidBodies,
    .hint = "This world ticks only 15 times a second, and is drawn between its ticks. Pause it, and take single steps "
            "to see them.",
    .view = {{0, 2, 0}, 10},
    .build = build,
});

} // namespace sinew::gallery::world_sample
