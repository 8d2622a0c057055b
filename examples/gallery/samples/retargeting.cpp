#include "props.hpp"

#include <sinew/retargeting.hpp>

namespace sinew::gallery::retargeting_sample {
namespace {

void describe(SceneDesc& desc) {
    add_clips(desc, retarget_clips(load_model(models::riser()), desc).value().clips);
}

void build(Scene& scene, World& world) {
    add_ground(world);
    scene.play({.clip = scene.find_clip("walk").value()}, scene.spawn(0, {{-0.8F, 0, 0}}).value());
    scene.set_placement({{0.8F, 0, 0}});
    scene.play({.clip = scene.find_clip("run").value()});
}

} // namespace

const bool added = add({
    .name = "retargeting",
    .topic = Topic::Animation,
    .hint = "A lemur with other names and proportions plays the person's clips.",
    .view = {{0, 0.9F, 0}, 5},
    .model = models::tailed,
    .describe = describe,
    .build = build,
});

} // namespace sinew::gallery::retargeting_sample
