#include "props.hpp"

namespace sinew::gallery::layers_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    constexpr Layer sieve = Layer::User1;
    constexpr Layer grain = Layer::User2;
    world.set_layers_collide(sieve, grain, false);
    world.set_layer(add_block(world, {5, 0.1F, 3}, {0, 2, 0}), sieve);
    for (int i = -2; i <= 2; ++i) {
        world.create_body({.shape = Box{glm::vec3(0.4F)}, .position = glm::vec3(i, 5 + 0.5 * i, -0.6)});
        world.create_body({.shape = Sphere{0.2F}, .position = glm::vec3(i, 5 - 0.5 * i, 0.6), .layer = grain});
    }
}

} // namespace

const bool added = add({
    .name = "layers",
    .topic = Topic::RigidBodies,
    .hint = "The shelf is on a layer that the balls pass through, and the boxes do not.",
    .view = {{0, 2, 0}, 10},
    .build = build,
});

} // namespace sinew::gallery::layers_sample
