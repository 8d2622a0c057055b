#include "props.hpp"

namespace sinew::gallery::joints_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    const BodyId door =
        world.create_body({.shape = Box{{1, 2, 0.1F}}, .position = {-2.5F, 1.05F, 0}, .mass = 20}).value();
    world.create_joint({.type = JointType::Hinge,
                        .a = the_world,
                        .b = door,
                        .placement = Anchor{{-3, 1.05F, 0}, y_axis},
                        .controls = {{.limit = Limit{-1.6F, 1.6F},
                                      .spring = JointSpring{.rest = -0.6F, .stiffness = 30, .damping = 5}}}});

    const BodyId paddle =
        world.create_body({.shape = Box{{2, 0.15F, 0.6F}}, .position = {0, 1.3F, 0}, .mass = 20}).value();
    world.create_joint({.type = JointType::Hinge,
                        .a = the_world,
                        .b = paddle,
                        .placement = Anchor{{0, 1.3F, 0}, z_axis},
                        .controls = {{.motor = Motor::at_velocity(1.5F, 200)}}});

    BodyOrWorld above = the_world;
    for (int i = 0; i < 6; ++i) {
        const glm::vec3 top(2.5, 3.5 - 0.45 * i, 0);
        const BodyId link =
            world.create_body({.shape = Capsule{0.08F, 0.25F}, .position = top - 0.225F * y_axis, .mass = 5}).value();
        world.create_joint(
            {.type = JointType::Point, .a = above, .b = link, .placement = Anchor{top}, .break_force = 1200});
        above = link;
    }
}

} // namespace

const bool added = add({
    .name = "joints",
    .topic = Topic::RigidBodies,
    .hint = "A door on a spring, a paddle on a motor, and a chain that breaks if you pull too hard.",
    .view = {{0, 1.6F, 0}, 9},
    .overlays = {.joints = true},
    .build = build,
});

} // namespace sinew::gallery::joints_sample
