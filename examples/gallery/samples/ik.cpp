#include "props.hpp"

namespace sinew::gallery::ik_sample {
namespace {

void describe(SceneDesc& desc) {
    desc.nodes.push_back({.name = "Ball", .local = {.translation = {0.45F, 1.5F, 0.45F}}});
    desc.bodies.push_back({.node = static_cast<NodeIndex>(desc.nodes.size() - 1),
                           .body = {.shape = Sphere{0.08F}, .linear_damping = 3, .gravity_factor = 0}});
}

void build(Scene& scene, World& world) {
    const auto node = [&](const char* name) { return scene.find_node(name).value(); };
    add_ground(world);
    add_block(world, {0.5F, 0.2F, 0.7F}, {0.27F, 0.1F, 0});
    scene.set_foot_planting({.feet = {{node("LeftFoot")}, {node("RightFoot")}}}).value();
    scene.create_ik({.node = node("LeftHand"), .target_node = node("Ball")}).value();
    scene
        .create_ik({.node = node("Head"),
                    .type = IkType::LookAt,
                    .root = node("Neck"),
                    .target_node = node("Ball"),
                    .max_angle = 1.2F})
        .value();
}

} // namespace

const bool added = add({
    .name = "ik",
    .topic = Topic::Animation,
    .hint = "The feet find the ground, and the head and a hand follow the ball. Drag it about.",
    .view = {{0, 1, 0}, 4},
    .overlays = {.animation = true},
    .model = models::riser,
    .describe = describe,
    .build = build,
});

} // namespace sinew::gallery::ik_sample
