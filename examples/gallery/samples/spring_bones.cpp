#include "props.hpp"

namespace sinew::gallery::spring_bones_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
}

void after_tick(Scene& scene, World& world) {
    const float swing = std::sin(3 * seconds(world));
    scene.move_placement({{0.4F * swing, 0, 0}, glm::angleAxis(1.2F * swing, y_axis)});
}

} // namespace

const bool added = add({
    .name = "spring-bones",
    .topic = Topic::Animation,
    .hint = "The tail is a chain of spring bones, which the file describes. It trails as the figure turns.",
    .view = {{0, 0.9F, 0}, 4},
    .overlays = {.animation = true},
    .model = models::tailed,
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::spring_bones_sample
