#include "props.hpp"

namespace sinew::gallery::animation_sample {
namespace {

void build(Scene& scene, World& world) {
    add_ground(world);
    scene.play({.clip = scene.find_clip("walk").value()});
    scene.play({.clip = scene.find_clip("idle").value()}, scene.spawn(0, {{-1.5F, 0, 0}}).value());
    scene.play({.clip = scene.find_clip("run").value()}, scene.spawn(0, {{1.5F, 0, 0}}).value());
}

} // namespace

const bool added = add({
    .name = "animation",
    .topic = Topic::Animation,
    .hint = "Three instances of one asset, each with a clip of its own.",
    .view = {{0, 1, 0}, 6},
    .model = models::riser,
    .build = build,
});

} // namespace sinew::gallery::animation_sample
