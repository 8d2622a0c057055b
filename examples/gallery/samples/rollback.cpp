#include "props.hpp"

namespace sinew::gallery::rollback_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    const Shape domino = Box{{0.4F, 0.8F, 0.1F}};
    for (int i = 0; i < 36; ++i) {
        const glm::quat round = glm::angleAxis(0.16F * static_cast<float>(i), y_axis);
        const BodyId body = world
                                .create_body({.shape = domino,
                                              .position = round * glm::vec3(-3, 0.4F, 0),
                                              .rotation = round,
                                              .material = preset("Wood")})
                                .value();
        if (i == 0) world.set_angular_velocity(body, {3, 0, 0});
    }
}

} // namespace

const bool added = add({
    .name = "rollback",
    .topic = Topic::Saving,
    .hint = "Let the dominoes fall. Then drag the timeline back, delete one, and go on from there.",
    .view = {{0, 0.3F, 0}, 10},
    .build = build,
});

} // namespace sinew::gallery::rollback_sample
