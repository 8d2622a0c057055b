#include "props.hpp"

#include <sinew/baking.hpp>

namespace sinew::gallery::baking_sample {
namespace {

void describe(SceneDesc& desc) {
    SceneDesc with_ragdoll = desc;
    prepare_scene(with_ragdoll, {.floor = true, .fit_ragdolls = true}).value();
    Scene fall = Scene::create(with_ragdoll, {.threads = 1}).value();
    fall.set_ragdoll(fall.ragdolls().value().at(0), {.mode = RagdollMode::Limp});

    ClipBaker baker = ClipBaker::create(fall).value();
    while (fall.world().time() < 2) {
        fall.step();
        baker.capture(fall);
    }
    desc.clips = {baker.clip("fall").clip};
}

void build(Scene& scene, World& world) {
    add_ground(world);
    scene.play({.speed = -1, .time = 2});
}

} // namespace

const bool added = add({
    .name = "baking",
    .topic = Topic::Animation,
    .hint = "A fall was simulated and baked to a clip, which plays here backwards, with no ragdoll.",
    .view = {{0, 0.8F, 0}, 5},
    .model = models::riser,
    .describe = describe,
    .build = build,
});

} // namespace sinew::gallery::baking_sample
