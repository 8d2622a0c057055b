#include "props.hpp"

namespace sinew::gallery::rigging_sample {
namespace {

void build(Scene& scene, World& world) {
    add_ground(world);
    add_block(world, glm::vec3(0.4F), {0, 0.2F, 0});
    scene.set_placement({{0, 1, 0}});
    scene.set_ragdoll(scene.ragdolls().value().at(0), {.mode = RagdollMode::Limp});
}

} // namespace

const bool added = add({
    .name = "rigging",
    .topic = Topic::Ragdolls,
    .hint = "A ragdoll is fitted to any skin, here that of a spider.",
    .view = {{0, 0.5F, 0}, 4},
    .overlays = {.colliders = true},
    .model = models::spider,
    .startup = {.fit_ragdolls = true},
    .build = build,
});

} // namespace sinew::gallery::rigging_sample
