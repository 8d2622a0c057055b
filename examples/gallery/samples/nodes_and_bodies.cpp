#include "props.hpp"

namespace sinew::gallery::nodes_and_bodies_sample {
namespace {

void describe(SceneDesc& desc) {
    desc.nodes = {{.name = "Lift", .local = {.translation = {0, 0.1F, 0}}}};
    desc.bodies = {{.node = 0, .body = {.shape = Box{{3, 0.2F, 2}}, .motion = MotionType::Kinematic}}};
    const TrackDesc ride{
        .node = 0, .times = {0, 1, 4, 5, 8}, .values = {0, 0.1F, 0, 0, 0.1F, 0, 1, 2.5F, 0, 1, 2.5F, 0, 0, 0.1F, 0}};
    desc.clips = {{.name = "ride", .tracks = {ride}}};
}

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_crates(world, {0, 0.2F, 0}, 3);
}

} // namespace

const bool added = add({
    .name = "nodes-and-bodies",
    .topic = Topic::Animation,
    .hint = "A clip moves the node of a kinematic lift, which carries the crates with a real velocity.",
    .view = {{0, 1.8F, 0}, 10},
    .describe = describe,
    .build = build,
});

} // namespace sinew::gallery::nodes_and_bodies_sample
