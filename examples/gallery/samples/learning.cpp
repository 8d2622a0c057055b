#include "props.hpp"

#include <sinew/articulation.hpp>

namespace sinew::gallery::learning_sample {
namespace {

constexpr std::uint32_t joint_count = 7;

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    BodyId last;
    for (std::uint32_t i = 0; i <= joint_count; ++i) {
        const glm::vec3 place(0.5 * i - 2, 0.1, 0);
        const BodyId link =
            world.create_body({.shape = Box{{0.45F, 0.2F, 0.4F}}, .position = place, .mass = 2}).value();
        if (last)
            world.create_joint({.type = JointType::Hinge,
                                .a = last,
                                .b = link,
                                .placement = Anchor{place - 0.25F * x_axis, z_axis},
                                .game_id = i});
        last = link;
    }
}

void after_tick(Scene& /*scene*/, World& world) {
    ArticulationDesc worm;
    std::vector<float> targets;
    for (std::uint32_t id = 1; id <= joint_count; ++id) {
        worm.actuators.push_back({.joint = world.find_joint(id), .stiffness = 200, .damping = 10});
        targets.push_back(0.35F * std::sin(3 * seconds(world) + 1.3F * static_cast<float>(id)));
    }
    drive_articulation(world, worm, targets, {});
}

} // namespace

const bool added = add({
    .name = "learning",
    .topic = Topic::Assets,
    .hint = "A controller writes one array of targets for all of the joints, and the worm crawls along.",
    .view = {{0, 0.3F, 0}, 7},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::learning_sample
