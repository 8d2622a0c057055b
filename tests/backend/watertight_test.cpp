#include "solids.hpp"

#include <glm/gtc/quaternion.hpp>

#include <random>

namespace sinew::test {
namespace {

/// Gentle hills, so that every ray from well above sees only fronts.
HeightField rolling_hills(std::uint32_t side) {
    HeightField field = flat_field(side, side);
    field.spacing = {0.7F, 1.3F};
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const std::uint32_t row = i / side;
        field.heights[i] = 0.3F * std::sin(static_cast<float>(i % side) / 3) * std::cos(static_cast<float>(row) / 2);
    }
    return field;
}

/// Aims at the edges and corners of the field's triangles, half the time along an axis, and counts the rays that miss.
int rays_lost(const HeightField& field, const Shape& shape, glm::vec3 scale, const Pose& pose, float tolerance) {
    World world = make_world();
    ok(world.create_body({.shape = shape, .motion = fixed, .position = pose.position, .rotation = pose.rotation}));
    const auto corner = [&](std::uint32_t column, std::uint32_t row) {
        return glm::vec3(static_cast<float>(column) * field.spacing.x, field.heights[row * field.columns + column],
                         static_cast<float>(row) * field.spacing.y);
    };
    const auto placed = [&](glm::vec3 point) { return pose.position + pose.rotation * (scale * point); };
    std::mt19937 random(1);
    std::uniform_real_distribution<float> share(0, 1);
    std::uniform_int_distribution<std::uint32_t> inner(1, field.columns - 3);
    int lost = 0;
    for (std::uint32_t i = 0; i < 800; ++i) {
        const std::uint32_t column = inner(random);
        const std::uint32_t row = inner(random);
        const glm::vec3 target =
            glm::mix(corner(column, row), corner(column + (i & 1), row + (i >> 1 & 1)), share(random));
        const glm::vec3 lean = (i & 4) != 0 ? glm::vec3{share(random) - 0.5F, 0, share(random) - 0.5F} : glm::vec3(0);
        const glm::vec3 origin = placed(target + (lean + glm::vec3(0, 1, 0)) * 10.0F);
        const Ray ray{.origin = origin, .direction = placed(target) - origin};
        const std::optional<Hit> hit = ok(world.cast_ray(ray));
        if (!hit || !near(hit->position, placed(target), tolerance) || !ok(world.cast_ray_any(ray)) ||
            ok(world.cast_ray_all(ray)).size() != 1) {
            ++lost;
        }
    }
    return lost;
}

TEST(Watertight, RaysHitTheEdgesAndCornersOfMeshesAndHeightFields) {
    // The smaller is built as a mesh.
    for (const HeightField& field : {rolling_hills(20), rolling_hills(131), flat_field(20, 20), flat_field(131, 131)}) {
        SCOPED_TRACE(field.columns);
        const Shape shape = field;
        const glm::vec3 one(1);
        const Shape among_others = Compound{{{.shape = Box{}, .position = {-9, 3, -9}}, {.shape = shape}}};
        EXPECT_EQ(rays_lost(field, shape, one, {}, 2e-3F), 0);
        EXPECT_EQ(rays_lost(field, among_others, one, {{1, 2, 3}, turn(1, {3, 1, 2})}, 2e-3F), 0);
        EXPECT_EQ(rays_lost(field, shape, one, {{9000, -300, 20000}}, 0.01F), 0);
        for (const glm::vec3 scale : {glm::vec3(3, 0.5F, 1.7F), glm::vec3(-1, 2, 1)}) {
            EXPECT_EQ(rays_lost(field, among_others.scaled(scale), scale, {}, 6e-3F), 0);
        }
    }
}

TEST(Watertight, RaysHitTheSeamBetweenTwoMeshes) {
    World world = make_world();
    const Shape tile = grid_mesh(3, 2.2F);
    ok(world.create_body(
        {.shape = Compound{{{.shape = tile}, {.shape = tile, .position = {2.2F, 0, 0}}}}, .motion = fixed}));
    std::mt19937 random(2);
    std::uniform_real_distribution<float> spread(-1, 1);
    for (int i = 0; i < 2000; ++i) {
        const glm::vec3 target(1.1F, 0, spread(random));
        const glm::vec3 origin{3 * spread(random), 5, 3 * spread(random)};
        ASSERT_TRUE(ok(world.cast_ray_any({.origin = origin, .direction = target - origin}))) << i;
    }
}

TEST(Watertight, HoldsForAMovingMeshWhoseCentreIsOffItsOrigin) {
    World world = make_world();
    const Shape crate = moved(box_mesh({2, 2, 2}, {3, 0, 0}), {0, 0, 1}, turn(pi / 2, {1, 0, 0}));
    ok(world.create_body({.shape = crate, .continuous = true}));
    std::mt19937 random(4);
    std::uniform_real_distribution<float> spread(-0.9F, 0.9F);
    for (int i = 0; i < 1000; ++i) {
        const float along = spread(random);
        const glm::vec3 target(3 + along, 1, 1 + (i % 2 == 0 ? along : -along));
        const glm::vec3 origin = target + glm::vec3{spread(random), 3, spread(random)};
        ASSERT_TRUE(near(ok(world.cast_ray({origin, target - origin})).value().position, target, 1e-4F)) << i;
        ASSERT_EQ(ok(world.overlap_point(target - glm::vec3(0, 1, 0))).size(), 1) << i;
    }
}

TEST(Watertight, ARayJustPastARidgeGetsTheSlopeThatItIsOn) {
    World world = make_world();
    const HeightField roof{.columns = 3, .rows = 2, .heights = {0, 500, 0, 0, 500, 0}, .spacing = {500, 500}};
    ok(world.create_body({.shape = roof, .motion = fixed}));
    for (const float side : {-1.0F, 1.0F}) {
        const Hit hit = ok(world.cast_ray({{500 + side * 6e-4F, 510, 100}, {0, -1, 0}})).value();
        EXPECT_TRUE(near(hit.normal, glm::normalize(glm::vec3(side, 1, 0)), 1e-3F));
    }
}

TEST(Watertight, RaysStillPassTheRimTheBackAndHoles) {
    for (const std::uint32_t side : {9U, 131U}) {
        World world = make_world();
        HeightField field = flat_field(side, side);
        field.heights[4 * side + 4] = HeightField::hole;
        ok(world.create_body({.shape = field, .motion = fixed}));
        const auto hits = [&](float x, float z) { return ok(world.cast_ray_any({{x, 1, z}, {0, -1, 0}})); };
        const auto rim = static_cast<float>(side - 1);
        EXPECT_TRUE(hits(0, 0) && hits(rim, rim) && hits(3, 4) && hits(5, 5));
        EXPECT_FALSE(hits(-1e-3F, 1) || hits(rim + 1e-3F, 1) || hits(1, rim + 1e-3F) || hits(3.001F, 4) || hits(4, 4));
        EXPECT_FALSE(ok(world.cast_ray_any({{1, -1, 1}, {0, 1, 0}})));
    }
}

/// The corners at the foot of a cliff are rounded up with it, out of the boxes of the level ground beside them.
TEST(Watertight, LevelRaysHitTheFootOfACliff) {
    HeightField field = flat_field(132, 132);
    for (std::size_t i = 0; i < field.heights.size(); ++i) field.heights[i] = i % 132 > 64 ? 100 : 0;
    World world = make_world();
    ok(world.create_body({.shape = field, .motion = fixed}));
    for (const float height : {0.02F, 0.05F, 0.1F, 0.15F, 1.0F}) {
        const std::optional<Hit> hit = ok(world.cast_ray({{10, height, 20.5F}, {1, 0, 0}}));
        ASSERT_TRUE(hit) << height;
        EXPECT_NEAR(hit->position.x, 63.5F, 0.52F);
    }
}

TEST(Watertight, PointsUnderTheEdgesOfAClosedMeshAreInsideItOrNot) {
    // Two boxes that overlap, and a third above them.
    const TriangleMesh boxes = box_mesh({2, 2, 2}, {0, 4, 0}, box_mesh({2, 1, 3}, {1, 0, 0}, box_mesh({2, 2, 2})));
    for (const glm::vec3 scale : {glm::vec3(1), glm::vec3(-2, 1, 3)}) {
        World world = make_world();
        ok(world.create_body({.shape = Shape(boxes).scaled(scale), .motion = fixed}));
        const auto inside = [&](glm::vec3 point) { return !ok(world.overlap_point(point * scale)).empty(); };
        for (int i = 0; i < 15 * 15; ++i) {
            const glm::vec2 place = glm::vec2(glm::ivec2(i % 15, i / 15) - 7) / 8.0F;
            EXPECT_TRUE(inside({place.x, 0, place.y}) && inside({place.x, 4, place.y})) << i;
            EXPECT_FALSE(inside({place.x, 2, place.y})) << i;
        }
    }
}

} // namespace
} // namespace sinew::test
