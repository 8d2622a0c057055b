#include "props.hpp"

namespace sinew::gallery::characters_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_stairs(world, {-2.5F, 0, -2});
    add_block(world, {2, 0.2F, 4}, {0, 0.7F, -2}, glm::angleAxis(0.4F, x_axis));
    add_crates(world, {3.5F, 0, 3}, 3);
    world.create_body({.shape = Cylinder{1.5F, 0.2F},
                       .motion = MotionType::Kinematic,
                       .position = {3.5F, 0.1F, -1},
                       .angular_velocity = {0, 1, 0}});
    world.create_character({.position = {0, 0, 2}});
}

} // namespace

const bool added = add({
    .name = "characters",
    .topic = Topic::Gameplay,
    .hint = "Walk with W, A, S and D, run with Shift, jump with E and crouch with Q.",
    .view = {{0, 1, 1}, 11},
    .build = build,
});

} // namespace sinew::gallery::characters_sample
