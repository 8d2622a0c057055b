#include "props.hpp"

namespace sinew::gallery::getting_up_sample {
namespace {

void build(Scene& scene, World& world) {
    add_ground(world);
    scene.set_ragdoll(scene.ragdolls().value().at(0), {.mode = RagdollMode::Balanced});
}

void after_tick(Scene& scene, World& world) {
    const RagdollId figure = scene.ragdolls().value().at(0);
    const BodyId chest = scene.body_of(scene.find_node("Chest").value());
    if (every(world, 1200, 30)) scene.hit(figure, chest, {0, 0, -230});
    if (every(world, 1200, 630)) scene.hit(figure, chest, {0, 0, 230});
    if (every(world, 600, 240))
        scene.get_up_with(
            figure, std::array{scene.find_clip("rise_from_back").value(), scene.find_clip("rise_from_front").value()});
}

} // namespace

const bool added = add({
    .name = "getting-up",
    .topic = Topic::Ragdolls,
    .hint = "The figure is knocked down, and rises with the clip that suits the way it lies.",
    .view = {{0, 0.8F, 0}, 7},
    .model = models::riser,
    .startup = {.fit_ragdolls = true},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::getting_up_sample
