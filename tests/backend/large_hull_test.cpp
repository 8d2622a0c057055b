#include "solids.hpp"

#include <glm/gtc/quaternion.hpp>

#include <random>

namespace sinew::test {
namespace {

/// Evenly spread, along a spiral of golden angles.
std::vector<glm::vec3> points_on_ball(int count, float radius) {
    std::vector<glm::vec3> points;
    for (int i = 0; i < count; ++i) {
        const double y = 1 - (2.0 * i + 1) / count;
        const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
        const double across = std::sqrt(1 - y * y);
        points.push_back(radius * glm::vec3(across * std::cos(angle), y, across * std::sin(angle)));
    }
    return points;
}

/// Of radius 1 and height 1, about Y before it is turned.
std::vector<glm::vec3> points_on_drum(int sides, glm::quat turned = no_rotation) {
    std::vector<glm::vec3> points;
    for (int i = 0; i < sides; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(sides);
        for (const float y : {-0.5F, 0.5F}) points.push_back(turned * glm::vec3(std::cos(angle), y, std::sin(angle)));
    }
    return points;
}

TEST(LargeHull, ReachesEachOfItsCornersUnderAnyScale) {
    for (const float radius : {10.0F, 0.03F}) {
        const std::vector<glm::vec3> points = points_on_ball(2000, radius);
        const Shape ball = ConvexHull{points};
        // The last is a shear.
        for (const auto& [scale, inner] :
             {std::pair{glm::vec3(1), no_rotation}, {{-2, 1, 0.5F}, no_rotation}, {{1, 2, 1}, turn(1, {1, 0, 1})}}) {
            World world = make_world();
            ok(world.create_body({.shape = moved(ball, {0, 0, 0}, inner).scaled(scale), .motion = fixed}));
            for (std::size_t i = 0; i < points.size(); i += 7) {
                const glm::vec3 corner = scale * (inner * points[i]);
                const Hit hit = ok(world.cast_ray({2.0F * corner, -corner})).value();
                ASSERT_TRUE(near(hit.position, corner, 1e-5F * radius));
                ASSERT_TRUE(near(hit.normal, glm::normalize(inner * points[i] / scale), 0.2F));
                ASSERT_EQ(ok(world.overlap_point(corner * 0.9999F)).size(), 1);
                ASSERT_EQ(ok(world.overlap_point(corner * 1.0001F)).size(), 0);
            }
        }
    }
}

TEST(LargeHull, MeetsRaysAsTheDrumThatItFills) {
    const glm::quat turned = turn(1, {3, 1, 2});
    World world = make_world();
    ok(world.create_body({.shape = ConvexHull{points_on_drum(1000, turned)}, .motion = fixed}));
    std::mt19937 random(3);
    std::uniform_real_distribution<float> spread(-1, 1);
    const auto outside = [](glm::vec3 p) { return std::max(std::hypot(p.x, p.z) - 1, std::abs(p.y) - 0.5F); };
    for (int i = 0; i < 1000; ++i) {
        const glm::vec3 from = 4.0F * glm::normalize(glm::vec3{spread(random), spread(random), spread(random)});
        const glm::vec3 through{spread(random), spread(random), spread(random)};
        const std::optional<Hit> hit = ok(world.cast_ray({turned * from, turned * (through - from)}));
        ASSERT_TRUE(hit || outside(through) > -1e-4F) << i;
        if (!hit) continue;
        ASSERT_NEAR(outside(glm::conjugate(turned) * hit->position), 0, 2e-5F) << i;
        ASSERT_LT(glm::dot(hit->normal, turned * (through - from)), 0) << i;
    }
}

TEST(LargeHull, IsWholeInCastsAndOverlapsOnEitherSide) {
    const std::vector<glm::vec3> points = points_on_ball(2000, 10);
    const Shape ball = ConvexHull{points};
    World with_ball = make_world();
    ok(with_ball.create_body({.shape = ball, .motion = fixed}));
    World with_floor = make_world();
    add_floor(with_floor);
    for (std::size_t i = 0; i < points.size(); i += 41) {
        const glm::vec3 out = points[i] / 10.0F;
        EXPECT_NEAR(ok(with_ball.cast_sphere(0.5F, {20.0F * out, -out})).value().distance, 9.5F, 2e-3F);
        EXPECT_EQ(ok(with_ball.overlap_sphere(0.5F, 10.498F * out)).size(), 1);
        EXPECT_EQ(ok(with_ball.overlap_sphere(0.5F, 10.502F * out)).size(), 0);
        const glm::quat corner_down(out, {0, -1, 0});
        EXPECT_NEAR(ok(with_floor.cast_shape(ball, corner_down, {{0, 15, 0}, {0, -1, 0}})).value().distance, 5, 1e-3F);
        EXPECT_EQ(ok(with_floor.overlap_shape(ball, {{0, 9.998F, 0}, corner_down})).size(), 1);
    }
}

TEST(LargeHull, HasTheMassOfItsSolid) {
    World world = make_world();
    const BodyId body = ok(world.create_body(
        {.shape = Shape(ConvexHull{points_on_drum(1000)}).scaled({-2, 1, 2}), .material = Material{.density = 10}}));
    EXPECT_NEAR(ok(world.mass_properties(body)).mass, 40 * pi, 0.01F);
}

std::vector<Shape> kinds_of_floor() {
    return {Plane{}, moved(Box{{40, 1, 40}}, {0, -0.5F, 0}), grid_mesh(10, 40)};
}

TEST(LargeHull, RestsFlatOnASideThatRoundingHasCrumpled) {
    const glm::quat turned = turn(1, {3, 1, 2});
    const Shape drum = ConvexHull{points_on_drum(500, turned)};
    for (const Shape& ground : kinds_of_floor()) {
        for (const float mirror : {1.0F, -1.0F}) {
            World world = make_world();
            ok(world.create_body({.shape = ground, .motion = fixed, .material = dull()}));
            const glm::vec3 axis = mirror * (turned * glm::vec3(0, 1, 0));
            const BodyId body = ok(world.create_body({.shape = drum.scaled(glm::vec3(mirror)),
                                                      .position = {0.3F, 0.7F, 0.2F},
                                                      .rotation = turn(0.1F, {1, 0, 0}) * glm::conjugate(turned),
                                                      .material = dull()}));
            run_for(world, 2);
            EXPECT_TRUE(asleep(world, body));
            EXPECT_NEAR(position(world, body).y, 0.5F, 0.006F);
            EXPECT_TRUE(near(rotation(world, body) * axis, {0, mirror, 0}, 0.005F));
        }
    }
}

TEST(LargeHull, RollsAsARoundThingDoes) {
    const Shape wheel = ConvexHull{points_on_drum(500, turn(pi / 2, {1, 0, 0}))};
    for (const auto& [shape, facet] : {std::pair{wheel, 0.013F}, {ConvexHull{points_on_ball(5000, 1)}, 0.054F}}) {
        for (const Shape& ground : kinds_of_floor()) {
            World world = make_world();
            ok(world.create_body({.shape = ground, .motion = fixed, .material = dull()}));
            const BodyId body = ok(world.create_body({.shape = shape,
                                                      .position = {0, 1, 0.3F},
                                                      .linear_velocity = {2, 0, 0},
                                                      .angular_velocity = {0, 0, -2},
                                                      .material = dull()}));
            float bump = 0;
            for (int i = 0; i < 120; ++i) {
                ok(world.step());
                bump = std::max(bump, std::abs(position(world, body).y - 1));
            }
            EXPECT_LT(bump, 0.004F);
            // At worst the ground pushes half a facet ahead of the centre, which brakes by g (facet / 2) / (1 + 2/5).
            EXPECT_TRUE(near(position(world, body), {4, 1, 0.3F}, g * facet / 1.4F));
        }
    }
}

} // namespace
} // namespace sinew::test
