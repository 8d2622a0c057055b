#include "props.hpp"

namespace sinew::gallery::active_ragdolls_sample {
namespace {

void build(Scene& scene, World& world) {
    add_ground(world);
    scene.set_ragdoll(scene.ragdolls().value().at(0), {.mode = RagdollMode::Balanced});
}

void after_tick(Scene& scene, World& world) {
    if (!every(world, 240, 40)) return;
    const BodyId chest = scene.body_of(scene.find_node("Chest").value());
    scene.hit(scene.ragdoll_of(chest), chest, glm::angleAxis(seconds(world), y_axis) * glm::vec3(70, 0, 0));
}

} // namespace

const bool added = add({
    .name = "active-ragdolls",
    .topic = Topic::Ragdolls,
    .hint = "The figure keeps its balance under a shove every 4 s. Shoot it with X, and get it up with L.",
    .view = {{0, 1, 0}, 5},
    .model = models::riser,
    .startup = {.fit_ragdolls = true},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::active_ragdolls_sample
