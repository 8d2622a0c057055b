#include "props.hpp"

namespace sinew::gallery::blending_sample {
namespace {

void build(Scene& scene, World& world) {
    add_ground(world);
    scene.play({.blend_space = {{scene.find_clip("idle").value(), 0},
                                {scene.find_clip("walk").value(), 1},
                                {scene.find_clip("run").value(), 2}}});
}

void after_tick(Scene& scene, World& world) {
    scene.set_blend(1 - std::cos(0.7F * seconds(world)));
}

} // namespace

const bool added = add({
    .name = "blending",
    .topic = Topic::Animation,
    .hint = "A blend space goes from standing through walking to running and back, with the steps in phase.",
    .view = {{0, 1, 0}, 5},
    .model = models::riser,
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::blending_sample
