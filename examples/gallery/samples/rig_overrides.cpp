#include "props.hpp"

namespace sinew::gallery::rig_overrides_sample {
namespace {

void describe(SceneDesc& desc) {
    desc.rigging.overrides = {{.bone = "Head", .shape = Sphere{0.3F}, .mass = 20},
                              {.bone = "LeftShin", .hinge_min = -0.1F, .hinge_max = 0.1F},
                              {.bone = "RightShin", .hinge_min = -0.1F, .hinge_max = 0.1F}};
}

void build(Scene& scene, World& world) {
    add_ground(world);
    scene.set_ragdoll(scene.ragdolls().value().at(0), {.mode = RagdollMode::Limp});
}

} // namespace

const bool added = add({
    .name = "rig-overrides",
    .topic = Topic::Ragdolls,
    .hint = "The fit is overruled: the head is a large, heavy ball, and the knees hardly bend.",
    .view = {{0, 0.8F, 0}, 5},
    .overlays = {.colliders = true},
    .model = models::riser,
    .startup = {.fit_ragdolls = true},
    .describe = describe,
    .build = build,
});

} // namespace sinew::gallery::rig_overrides_sample
