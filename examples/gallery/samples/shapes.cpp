#include "props.hpp"

namespace sinew::gallery::shapes_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    const TriangleMesh funnel{.vertices = {{0, 0.1F, 0}, {-3, 1, -3}, {-3, 1, 3}, {3, 1, 3}, {3, 1, -3}},
                              .indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1}};
    world.create_body({.shape = funnel, .motion = MotionType::Static});

    const Shape ball = Sphere{0.3F};
    const std::vector<Shape> shapes{
        ball,
        ball.scaled({1.6F, 0.7F, 1}),
        Box{{0.8F, 0.4F, 0.5F}},
        Capsule{0.2F, 0.6F},
        Cylinder{.radius = 0.35F, .height = 0.3F},
        Cylinder{.radius = 0.35F, .height = 0.7F, .top_radius = 0},
        ConvexHull{{{0.3F, 0.3F, 0.3F}, {0.3F, -0.3F, -0.3F}, {-0.3F, 0.3F, -0.3F}, {-0.3F, -0.3F, 0.3F}}},
        Compound{{{ball, {0, 0.5F, 0}}, {Cylinder{0.08F, 1}}, {ball, {0, -0.5F, 0}}}},
    };
    for (std::size_t i = 0; i < 3 * shapes.size(); ++i) {
        const glm::vec3 cell(i % 3, i / 9, i / 3 % 3);
        world.create_body({.shape = shapes[i % shapes.size()], .position = 1.7F * cell + glm::vec3(-1.7F, 2, -1.7F)});
    }
}

} // namespace

const bool added = add({
    .name = "shapes",
    .topic = Topic::RigidBodies,
    .hint = "Primitives, a hull, a scaled sphere and a compound fall into a funnel that is a triangle mesh.",
    .view = {{0, 1.5F, 0}, 11},
    .build = build,
});

} // namespace sinew::gallery::shapes_sample
