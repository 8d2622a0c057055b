#include "props.hpp"

namespace sinew::gallery::bodies_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_crates(world, {0, 0, -2}, 4);
    world.create_body({.shape = Box{{6, 0.3F, 0.2F}},
                       .motion = MotionType::Kinematic,
                       .position = {0, 0.2F, 0},
                       .angular_velocity = {0, 0.5F, 0}});

    const Compound handle{
        {{.shape = Box{{0.2F, 1.4F, 0.2F}}}, {.shape = Box{{0.7F, 0.2F, 0.2F}}, .position = {0.45F, 0, 0}}}};
    world.create_body({.shape = handle, .position = {0, 3, 0}, .angular_velocity = {8, 0.05F, 0}, .gravity_factor = 0});
}

} // namespace

const bool added = add({
    .name = "bodies",
    .topic = Topic::RigidBodies,
    .hint = "A kinematic bar sweeps dynamic crates. The weightless handle flips over and over, as it spins about its "
            "middle axis.",
    .view = {{0, 1.5F, 0}, 10},
    .build = build,
});

} // namespace sinew::gallery::bodies_sample
