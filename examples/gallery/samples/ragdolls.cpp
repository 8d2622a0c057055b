#include "props.hpp"

namespace sinew::gallery::ragdolls_sample {
namespace {

void build(Scene& scene, World& world) {
    add_ground(world);
    const auto add_walker = [&](float x, RagdollMode mode) {
        const InstanceId instance = scene.spawn(0, {{x, 0, 0}}).value();
        scene.play({.clip = scene.find_clip("walk").value()}, instance);
        scene.set_ragdoll(scene.ragdolls(instance).value().at(0), {.mode = mode});
    };
    add_walker(-1.7F, RagdollMode::Limp);
    add_walker(1.7F, RagdollMode::Powered);

    const RagdollId middle = scene.ragdolls().value().at(0);
    scene.play({.clip = scene.find_clip("walk").value()});
    scene.set_ragdoll(middle, {.mode = RagdollMode::Powered});
    scene.set_ragdoll(middle, {.mode = RagdollMode::Limp}, scene.find_node("LeftUpperArm").value());
}

} // namespace

const bool added = add({
    .name = "ragdolls",
    .topic = Topic::Ragdolls,
    .hint = "Limp, powered with one limp arm, and powered. Drag them by their limbs.",
    .view = {{0, 1, 0}, 6},
    .model = models::riser,
    .startup = {.fit_ragdolls = true},
    .build = build,
});

} // namespace sinew::gallery::ragdolls_sample
