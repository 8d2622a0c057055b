#include "solids.hpp"

#include <sinew/debug_draw.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::test {
namespace {

DebugLists drawn(const Shape& shape) {
    DebugLists lists;
    ok(debug_draw_shape(shape, {.colliders = true, .solid_colliders = true, .plane_size = 30}, lists));
    return lists;
}

/// Positive only if the triangles face outwards, and right only if they close.
float enclosed_volume(const DebugLists& lists) {
    const glm::vec3 apex(0.3F, -0.2F, 0.7F);
    float volume = 0;
    for (std::size_t i = 0; i < lists.triangles.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return lists.triangles[i + k].position - apex; };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

/// The sum of each triangle's normal times its area.
glm::vec3 facing_area(const DebugLists& lists) {
    glm::vec3 sum(0);
    for (std::size_t i = 0; i < lists.triangles.size(); i += 3) {
        const glm::vec3 first = lists.triangles[i].position;
        sum += glm::cross(lists.triangles[i + 1].position - first, lists.triangles[i + 2].position - first) / 2.0F;
    }
    return sum;
}

float line_length(const DebugLists& lists) {
    float sum = 0;
    for (std::size_t i = 0; i < lists.lines.size(); i += 2) {
        sum += glm::distance(lists.lines[i].position, lists.lines[i + 1].position);
    }
    return sum;
}

TEST(DebugShapes, BoxesAndHullsShowTheirTwelveEdges) {
    std::vector<glm::vec3> points = corners({1, 2, 3});
    points.emplace_back(0);
    for (const Shape& shape : {Shape(Box{{1, 2, 3}}), Shape(ConvexHull{points})}) {
        const DebugLists lists = drawn(shape);
        EXPECT_EQ(lists.lines.size(), 24U);
        EXPECT_NEAR(line_length(lists), 4 * (1 + 2 + 3), 1e-4);
        EXPECT_NEAR(enclosed_volume(lists), 6, 1e-4);
    }
}

TEST(DebugShapes, AMeshShowsEachEdgeOnce) {
    const DebugLists lists = drawn(box_mesh({1, 1, 1}));
    EXPECT_NEAR(line_length(lists), 12 + 6 * std::sqrt(2.0F), 1e-4);
    EXPECT_NEAR(enclosed_volume(lists), 1, 1e-5);
}

TEST(DebugShapes, RoundShapesAreInscribedInTheirTrueVolume) {
    const float ball = 4 * pi / 3;
    // Under a cone whose apex is 2 above a unit ball's centre, the ball ends at y = 1/2 with a radius of sqrt(3/4).
    const float teardrop = ball - pi * 0.25F * (3 - 0.5F) / 3 + pi * 0.75F * 1.5F / 3;
    const std::vector<std::pair<Shape, float>> cases{
        {Sphere{2}, ball * 8},        {Capsule{1, 3}, ball + pi * 3},        {Capsule{1, 2, 0}, teardrop},
        {Capsule{0, 2, 1}, teardrop}, {Capsule{0.25F, 0.5F, 1}, ball},       {Cylinder{1, 3}, pi * 3},
        {Cylinder{1, 3, 0}, pi},      {Cylinder{2, 3, 1}, pi * (4 + 2 + 1)},
    };
    for (const auto& [shape, volume] : cases) {
        const float drawn_volume = enclosed_volume(drawn(shape));
        EXPECT_LT(drawn_volume, volume);
        EXPECT_GT(drawn_volume, volume * 0.965F);
    }
}

TEST(DebugShapes, ASphereIsThreeGreatCircles) {
    const DebugLists lists = drawn(Sphere{2});
    for (const DebugVertex& vertex : lists.lines) EXPECT_NEAR(glm::length(vertex.position), 2, 1e-5);
    EXPECT_NEAR(line_length(lists), 3 * 2 * pi * 2, 0.15);
}

TEST(DebugShapes, ChildrenAreScaledThenTurnedThenMovedAndStayRightSideOut) {
    const Shape inner = Compound{{{.shape = Box{}, .position = {1, 0, 0}, .scale = {-2, 1, 1}}}};
    const DebugLists lists = drawn(
        Compound{{{.shape = inner, .position = {0, 0, 5}, .rotation = turn(pi / 2, {0, 0, 1}), .scale{3, 1, 1}}}});
    EXPECT_NEAR(enclosed_volume(lists), 6, 1e-3);
    for (const DebugVertex& vertex : lists.lines) {
        EXPECT_TRUE(near(glm::abs(vertex.position - glm::vec3(0, 3, 5)), {0.5F, 3, 0.5F}, 1e-5F));
    }
}

TEST(DebugShapes, PlanesLieWhereTheyCollideAndEndAtThePlaneSize) {
    const DebugLists wall = drawn(Plane{.normal = {2, 0, 0}, .offset = 3});
    for (const DebugVertex& vertex : wall.lines) EXPECT_NEAR(vertex.position.x, 3, 1e-5);
    EXPECT_TRUE(near(facing_area(wall), {900, 0, 0}, 0.1F));
    EXPECT_TRUE(near(facing_area(drawn(Plane{.size = {2, infinity}})), {0, 60, 0}, 0.01F));

    const DebugLists sheet = drawn(Plane{.size = {2, 2}, .two_sided = true});
    EXPECT_EQ(sheet.triangles.size(), 2 * wall.triangles.size());
    EXPECT_TRUE(near(facing_area(sheet), {0, 0, 0}, 1e-4F));
}

TEST(DebugShapes, AHeightFieldLeavesOutItsHoles) {
    HeightField field{.columns = 3, .rows = 3, .heights = std::vector<float>(9, 1), .spacing = {2, 3}};
    EXPECT_TRUE(near(facing_area(drawn(field)), {0, 24, 0}, 1e-4F));
    field.heights[0] = HeightField::hole;
    EXPECT_TRUE(near(facing_area(drawn(field)), {0, 18, 0}, 1e-4F));
}

TEST(DebugShapes, BadInputAddsNothing) {
    DebugLists lists;
    ok(debug_draw_shape({}, {.colliders = true}, lists));
    EXPECT_TRUE(fails(debug_draw_shape(Sphere{-1}, {.colliders = true}, lists), ErrorCode::InvalidArgument, "radius"));
    EXPECT_TRUE(fails(debug_draw_shape(Plane{}, {.colliders = true, .plane_size = infinity}, lists),
                      ErrorCode::InvalidArgument, "plane_size"));
    EXPECT_TRUE(lists.lines.empty());
}

} // namespace
} // namespace sinew::test
