#include "props.hpp"

namespace sinew::gallery::concave_props_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    Compound pieces;
    for (int i = 0; i < 8; ++i) {
        const glm::quat round = glm::angleAxis(0.7854F * static_cast<float>(i), z_axis);
        pieces.children.push_back({Capsule{0.07F, 0.33F}, round * glm::vec3(0.4F, 0, 0), round});
    }
    const Shape ring = pieces;
    for (int i = 0; i < 6; ++i) {
        world.create_body({.shape = ring,
                           .motion = i == 0 ? MotionType::Static : MotionType::Dynamic,
                           .position = glm::vec3(0.6 * i, 4.5, 0),
                           .rotation = glm::angleAxis(i % 2 == 0 ? 0 : 1.5708F, x_axis)});
    }
}

} // namespace

const bool added = add({
    .name = "concave-props",
    .topic = Topic::Assets,
    .hint = "Rings that move are compounds of convex pieces, as sinew cook makes of a mesh.",
    .view = {{0, 2.5F, 0}, 9},
    .build = build,
});

} // namespace sinew::gallery::concave_props_sample
