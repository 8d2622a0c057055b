#include "props.hpp"

namespace sinew::gallery::materials_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    const glm::quat tilt = glm::angleAxis(0.52F, x_axis);
    add_block(world, {6, 0.2F, 5}, {0, 1.2F, -2}, tilt);
    float x = -2;
    for (const char* name : {"Ice", "Plastic", "Wood", "Steel", "Rubber"}) {
        world.create_body({.shape = Box{{0.6F, 0.3F, 0.6F}},
                           .position = glm::vec3(x, 1.2F, -2) + tilt * glm::vec3(0, 0.25F, -2),
                           .rotation = tilt,
                           .material = preset(name)});
        world.create_body({.shape = Sphere{0.25F}, .position = {x + 0.5F, 4, 3}, .material = preset(name)});
        x += 1;
    }
}

} // namespace

const bool added = add({
    .name = "materials",
    .topic = Topic::RigidBodies,
    .hint = "Ice, plastic, wood, steel and rubber slide and bounce. Select a body, and change its material.",
    .view = {{0, 1, 0}, 12},
    .build = build,
});

} // namespace sinew::gallery::materials_sample
