#include "props.hpp"

namespace sinew::gallery::root_motion_sample {
namespace {

void build(Scene& scene, World& world) {
    add_ground(world);
    add_crates(world, {0, 0, 5}, 3);
    add_block(world, {4, 0.8F, 0.3F}, {0, 0.4F, 9});
    scene.set_root_motion({.mode = RootMotionMode::Drive, .character = world.create_character().value()}).value();
    scene.play({.clip = scene.find_clip("run_ahead").value(), .speed = 0.7F});
}

} // namespace

const bool added = add({
    .name = "root-motion",
    .topic = Topic::Animation,
    .hint = "The clip's own travel drives a character, which pushes the crates and stops at the wall.",
    .view = {{0, 1, 4}, 11},
    .model = models::riser,
    .build = build,
});

} // namespace sinew::gallery::root_motion_sample
