#include "solids.hpp"

#include <glm/gtc/quaternion.hpp>

namespace sinew::test {
namespace {

constexpr glm::vec3 up(0, 1, 0);
constexpr AxisLocks upright{true, false, true, true, true, true};

/// `reach` is how far the solid extends along a direction, times the length of that direction.
struct Solid {
    const char* name;
    Shape shape;
    std::function<float(glm::vec3)> reach;
};

std::vector<Solid> solids() {
    const auto box = [](glm::vec3 d) { return glm::dot(glm::abs(d), {0.5F, 0.75F, 1}); };
    const auto capsule = [](float bottom, float height, float top) {
        return [=](glm::vec3 d) {
            return std::max(bottom * glm::length(d) - d.y * height / 2, top * glm::length(d) + d.y * height / 2);
        };
    };
    const auto cylinder = [](float bottom, float top) {
        return [=](glm::vec3 d) {
            return std::max(bottom * std::hypot(d.x, d.z) - d.y / 2, top * std::hypot(d.x, d.z) + d.y / 2);
        };
    };
    const auto shifted_box = [=](glm::vec3 d) { return box(d) + glm::dot(d, {0.1F, 0.2F, 0.3F}); };
    const glm::vec3 size(1, 1.5F, 2);
    return {
        {"box", Box{size}, box},
        {"sphere", Sphere{}, capsule(0.5F, 0, 0.5F)},
        {"capsule", Capsule{0.4F, 1}, capsule(0.4F, 1, 0.4F)},
        {"capsule of no height", Capsule{0.4F, 0}, capsule(0.4F, 0, 0.4F)},
        {"tapered capsule", Capsule{0.5F, 1, 0.2F}, capsule(0.5F, 1, 0.2F)},
        {"pointed capsule", Capsule{0, 1, 0.5F}, capsule(0, 1, 0.5F)},
        {"capsule inside its top", Capsule{0.1F, 0.2F, 0.6F}, capsule(0.1F, 0.2F, 0.6F)},
        {"cylinder", Cylinder{0.4F, 1}, cylinder(0.4F, 0.4F)},
        {"tapered cylinder", Cylinder{0.3F, 1, 0.6F}, cylinder(0.3F, 0.6F)},
        {"cone", Cylinder{0.5F, 1, 0}, cylinder(0.5F, 0)},
        {"hull", ConvexHull{corners(size, {0.1F, 0.2F, 0.3F})}, shifted_box},
        {"mesh", box_mesh(size, {0.1F, 0.2F, 0.3F}), shifted_box},
        {"compound",
         Compound{
             {{.shape = Sphere{0.5F}, .position = {0, -0.5F, 0}}, {.shape = Sphere{0.2F}, .position = {0, 0.5F, 0}}}},
         capsule(0.5F, 1, 0.2F)},
    };
}

/// Lowers each solid, held at several angles, onto the ground, where it must rest on its lowest point.
void expect_true_outlines(const Shape& ground, glm::quat inner, glm::vec3 scale) {
    for (const Solid& solid : solids()) {
        const Shape shape = moved(solid.shape, {0, 0, 0}, inner).scaled(scale);
        for (const glm::quat held : {no_rotation, turn(pi, {1, 0, 0}), turn(1, {3, 1, 2})}) {
            World world = make_world();
            ok(world.create_body({.shape = ground, .motion = fixed, .material = dull()}));
            const float height = solid.reach(glm::conjugate(inner) * (scale * (glm::conjugate(held) * -up)));
            const BodyId body = ok(world.create_body({.shape = shape,
                                                      .position = up * (height + 0.1F),
                                                      .rotation = held,
                                                      .material = dull(),
                                                      .locks = upright}));
            run_for(world, 0.5);
            // A corner that is rounded by 5 cm falls short by up to 3.7 cm.
            EXPECT_NEAR(position(world, body).y, height - 0.02F, 0.023F)
                << solid.name << " at w = " << held.w << ", scale.x = " << scale.x;
        }
    }
}

class Outline : public testing::TestWithParam<int> {
protected:
    const Shape ground =
        std::array{Shape(Plane{}), moved(Box{{20, 2, 20}}, -up), Shape(grid_mesh(7, 20))}.at(std::size_t(GetParam()));
};

INSTANTIATE_TEST_SUITE_P(OnPlaneBoxAndMesh, Outline, testing::Range(0, 3));

TEST_P(Outline, IsTrueAtAnyScale) {
    for (const glm::vec3 scale : {glm::vec3(1), glm::vec3(-2), {2, 0.5F, 2}, {0.7F, -2, 1.5F}, {-1, 1, 1}}) {
        expect_true_outlines(ground, no_rotation, scale);
    }
}

TEST_P(Outline, IsTrueWhenSheared) {
    for (const glm::vec3 scale : {glm::vec3(2, 1, 0.6F), {-1, 2, 1}})
        expect_true_outlines(ground, turn(0.7F, {1, 2, 3}), scale);
}

TEST(Ellipsoid, TipsOverAndRestsOnItsShortestAxis) {
    World world = make_world();
    ok(world.create_body({.shape = moved(Box{{40, 2, 40}}, -up), .motion = fixed}));
    const BodyId egg = ok(world.create_body({.shape = Shape(Sphere{1}).scaled({0.25F, 0.8F, 0.6F}),
                                             .position = up,
                                             .rotation = turn(0.3F, {0, 0, 1}),
                                             .angular_damping = 2}));
    run_for(world, 10);
    EXPECT_NEAR(position(world, egg).y, 0.25, 0.01);
    EXPECT_TRUE(asleep(world, egg));
}

TEST(RoundShapes, RollDownASlopeAsTheirInertiaSays) {
    const glm::quat on_its_side = turn(pi / 2, {1, 0, 0});
    // The second number is I / m r^2.
    for (const auto& [shape, inertia] :
         {std::pair{Shape(Sphere{}), 0.4F}, {Shape(Sphere{}).scaled({1, 2, 1}), 0.4F}, {Cylinder{0.5F, 1}, 0.5F}}) {
        for (const Shape& ground : {Shape(Plane{}), moved(Box{{40, 2, 40}}, -up)}) {
            World world = make_world({.threads = 1, .physics = {.gravity = {1, -g, 0}}});
            ok(world.create_body({.shape = ground, .motion = fixed}));
            const BodyId body = ok(world.create_body({.shape = shape, .position = up / 2.0F, .rotation = on_its_side}));
            run_for(world, 3);
            EXPECT_TRUE(near(velocity(world, body), {3 / (1 + inertia), 0, 0}, 0.06F)) << shape.volume();
            EXPECT_NEAR(position(world, body).y, 0.5, 0.01);
        }
    }
}

TEST(Cone, LiesOnItsSlantedSide) {
    World world = make_world();
    add_floor(world, dull());
    const BodyId cone = ok(world.create_body({.shape = Cylinder{0.5F, 2, 0},
                                              .position = up * 0.6F,
                                              .rotation = turn(pi / 2, {0, 0, 1}),
                                              .material = dull()}));
    run_for(world, 2);
    EXPECT_NEAR((rotation(world, cone) * up).y, -0.5 / std::hypot(0.5, 2), 0.01);
}

TEST(SmallShapes, KeepTheirSize) {
    const glm::vec3 size(0.004F);
    for (const Shape& shape :
         {Shape(Box{size}), Shape(ConvexHull{corners(size)}), Shape(box_mesh(size / 8.0F)).scaled(glm::vec3(8))}) {
        World world = make_world();
        ok(world.create_body({.shape = shape, .motion = fixed}));
        EXPECT_NEAR(ok(world.cast_ray({.origin = {0.001F, 0.01F, 0}})).value().position.y, 0.002, 1e-5);
    }
}

/// Sends a ball from 1 m off a surface straight at it, and tells whether it comes to lie on it.
testing::AssertionResult stops_ball(const Shape& shape, glm::vec3 point, glm::vec3 normal,
                                    glm::vec3 body_at = {0, 0, 0}) {
    World world = make_world({.threads = 1, .physics = {.gravity = -g * normal}});
    ok(world.create_body({.shape = shape, .motion = fixed, .position = body_at, .material = dull()}));
    const BodyId ball =
        ok(world.create_body({.shape = Sphere{0.25F}, .position = body_at + point + normal, .material = dull()}));
    run_for(world, 1);
    return near(position(world, ball) - body_at, point + normal * 0.25F, 0.02F);
}

TEST(Plane, HasAnyNormalAndOffset) {
    for (const glm::vec3 normal : {up, -up, {3, 0, 0}, {1, 2, -3}}) {
        const glm::vec3 unit = glm::normalize(normal);
        for (const glm::vec2 size : {glm::vec2(infinity), {4, 6}, {4, infinity}}) {
            EXPECT_TRUE(stops_ball(Plane{normal, -2, size}, unit * -2.0F, unit));
            EXPECT_TRUE(stops_ball(Plane{normal, 2, size, true}, unit * 2.0F, unit));
            EXPECT_TRUE(stops_ball(Plane{normal, 2, size, true}, unit * 2.0F, -unit));
        }
    }
}

TEST(Plane, EndsAtItsSizeAndHasOneSide) {
    const Shape sheet = Plane{.size = {4, 10}};
    EXPECT_TRUE(stops_ball(sheet, {1.9F, 0, 4.9F}, up));
    EXPECT_FALSE(stops_ball(sheet, {2.3F, 0, 0}, up));
    EXPECT_FALSE(stops_ball(sheet, {0, 0, 5.3F}, up));
    EXPECT_FALSE(stops_ball(sheet, {0, 0, 0}, -up));
}

TEST(Plane, FollowsScaleAndMirror) {
    for (const glm::vec2 size : {glm::vec2(infinity), {8, 8}}) {
        const Shape slope = Plane{{1, 1, 0}, std::sqrt(2.0F), size};
        EXPECT_TRUE(stops_ball(slope.scaled({2, 1, 1}), {2, 1, 0}, glm::normalize(glm::vec3(1, 2, 0))));
        EXPECT_TRUE(stops_ball(slope.scaled({1, -1, 3}), {1, -1, 0}, glm::normalize(glm::vec3(1, -1, 0))));
    }
}

TEST(Plane, HoldsBodiesFarFromTheOrigin) {
    const Shape with_a_rock = Compound{{{.shape = Plane{}}, {.shape = Box{}, .position = {0, 9, 0}}}};
    for (const Shape& ground : {Shape(Plane{}), Shape(Plane{.two_sided = true}), with_a_rock}) {
        for (const float far : {0.0F, 2000.0F, 30000.0F}) {
            for (const Shape& shape :
                 {Shape(Box{}), Shape(Sphere{}), Shape(Cylinder{0.5F, 1}), Shape(box_mesh({1, 1, 1}))}) {
                World world = make_world();
                ok(world.create_body({.shape = ground, .motion = fixed}));
                const BodyId body = ok(world.create_body({.shape = shape, .position = {far, 1, -far / 3}}));
                run_for(world, 2);
                EXPECT_TRUE(near(position(world, body), {far, 0.5F, -far / 3}, 0.05F))
                    << "ground " << ground.geometry()->index() << ", shape " << shape.geometry()->index();
            }
        }
    }
}

/// Small ones are meshes, large ones are compressed, and long ones are meshes again.
class Field : public testing::TestWithParam<std::pair<std::uint32_t, std::uint32_t>> {};

INSTANTIATE_TEST_SUITE_P(, Field, testing::Values(std::pair(12U, 9U), std::pair(201U, 131U), std::pair(12U, 1500U)));

TEST_P(Field, HasItsHeightsHolesAndEdges) {
    const auto [columns, rows] = GetParam();
    HeightField field = flat_field(columns, rows);
    field.spacing = {2, 1};
    const auto at = [](float column, float row) { return glm::vec3(2 * column, 0.2F * column - 0.05F * row, row); };
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column)
            field.heights[row * columns + column] = at(float(column), float(row)).y;
    }
    field.heights[2 * columns + 3] = field.heights[6 * columns + 8] = HeightField::hole;
    const Shape shape = field;
    const glm::vec3 normal = glm::normalize(glm::vec3(-0.1F, 1, 0.05F));
    const auto last = glm::vec2(columns - 1, rows - 1);
    for (const glm::vec3 place : {glm::vec3(0), {3000, 500, -3000}}) {
        EXPECT_TRUE(stops_ball(shape, at(5.5F, 4.2F), normal, place));
        EXPECT_TRUE(stops_ball(shape, at(last.x - 0.3F, last.y - 0.4F), normal, place));
        for (const glm::vec3 gap : {at(3, 2), at(8, 6), at(last.x + 0.5F, 4), at(4, last.y + 0.5F)}) {
            EXPECT_FALSE(stops_ball(shape, gap, normal, place));
        }
    }
    for (const glm::vec3 scale : {glm::vec3(-1, 1, 1), {2, -1, 0.5F}}) {
        EXPECT_TRUE(stops_ball(shape.scaled(scale), at(5.5F, 4.2F) * scale, glm::normalize(normal / scale)));
    }
}

TEST(Mesh, CollidesOnItsOutsideWhenMirrored) {
    const Shape block = box_mesh({2, 2, 2}, {3, 1, 0});
    EXPECT_TRUE(stops_ball(block.scaled({-1, 1, 1}), {-3, 2, 0}, up));
    EXPECT_TRUE(stops_ball(block.scaled({1, -2, 1}), {3, 0, 0}, up));
    EXPECT_TRUE(stops_ball(block.scaled({-1, -1, -1}), {-3, -2, 0}, -up));
    EXPECT_FALSE(stops_ball(grid_mesh(2, 4), {0, 0, 0}, -up));
}

} // namespace
} // namespace sinew::test
