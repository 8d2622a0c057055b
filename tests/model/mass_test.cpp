#include "solids.hpp"

#include <glm/gtc/quaternion.hpp>

#include <random>

namespace sinew::test {
namespace {

MassProperties mass_of(const BodyDesc& desc) {
    World world = make_world({.backend = "null", .threads = 1});
    return ok(world.mass_properties(ok(world.create_body(desc))));
}

glm::mat3 diagonal(glm::vec3 v) {
    return {v.x, 0, 0, 0, v.y, 0, 0, 0, v.z};
}

void expect_tensor(const Inertia& inertia, const glm::mat3& wanted, float share = 1e-4F) {
    const glm::mat3 axes = glm::mat3_cast(inertia.orientation);
    const glm::mat3 tensor = axes * diagonal(inertia.moments) * glm::transpose(axes);
    const float trace = wanted[0][0] + wanted[1][1] + wanted[2][2];
    for (int i = 0; i < 3; ++i) EXPECT_TRUE(near(tensor[i], wanted[i], share * trace)) << "column " << i;
}

/// Textbook values. `spread` is the mean of x^2, y^2 and z^2 about the centroid.
struct Solid {
    const char* name;
    Shape shape;
    float volume;
    glm::vec3 spread;
    glm::vec3 centroid{0};
};

std::vector<Solid> solids() {
    const glm::vec3 size(1, 2, 3);
    const glm::vec3 box = size * size / 12.0F;
    std::vector<glm::vec3> cloud = corners(size, {4, 5, 6});
    for (const glm::vec3 inner : corners(size / 2.0F, {4, 5, 6})) cloud.push_back(inner);
    // Of radius 1 and height 2, the tube is 3/5 of the volume; the caps' centroids are 3/8 past its ends.
    const float capsule_across = 0.6F / 4 + 0.4F / 5;
    const float capsule_along = 0.6F / 3 + 0.4F * (1 + 2 * 3.0F / 8 + 1.0F / 5);
    const glm::vec3 cone(3.0F / 20, 3.0F * 4 / 80, 3.0F / 20);
    return {
        {"box", Box{size}, 6, box},
        {"sphere", Sphere{2}, 32 * pi / 3, glm::vec3(4.0F / 5)},
        {"capsule", Capsule{1, 2}, 10 * pi / 3, {capsule_across, capsule_along, capsule_across}},
        {"capsule of no height", Capsule{1, 0}, 4 * pi / 3, glm::vec3(0.2F)},
        {"capsule inside its top", Capsule{0.1F, 0.5F, 1}, 4 * pi / 3, glm::vec3(0.2F), {0, 0.25F, 0}},
        {"cylinder", Cylinder{1, 3}, 3 * pi, {0.25F, 0.75F, 0.25F}},
        {"cone", Cylinder{1, 2, 0}, 2 * pi / 3, cone, {0, -0.5F, 0}},
        {"cone on its tip", Cylinder{0, 2, 1}, 2 * pi / 3, cone, {0, 0.5F, 0}},
        {"hull", ConvexHull{cloud}, 6, box, {4, 5, 6}},
        {"mesh", box_mesh(size, {-4, 5, 6}), 6, box, {-4, 5, 6}},
        {"mesh with split vertices", split_vertices(box_mesh(size)), 6, box},
        {"compound",
         Compound{{{.shape = Box{size}, .position = {2, 0, 0}}, {.shape = Box{size}, .position = {-2, 0, 0}}}}, 12,
         box + glm::vec3(4, 0, 0)},
    };
}

/// A linear map A takes the volume to |det A| V, the centroid to A c and the spread to A S A'.
void expect_mapped(const Solid& solid, const Shape& shape, const glm::mat3& map) {
    SCOPED_TRACE(solid.name);
    const float volume = solid.volume * std::abs(glm::determinant(map));
    const MassProperties got = mass_of({.shape = shape, .rotation = turn(1, {1, 2, 3})});
    EXPECT_NEAR(shape.volume(), volume, volume * 1e-5);
    EXPECT_NEAR(got.mass, 1000 * volume, volume * 1e-2);
    EXPECT_TRUE(near(got.center_of_mass, map * solid.centroid, 1e-4F));
    const glm::mat3 spread = map * diagonal(solid.spread) * glm::transpose(map);
    expect_tensor(got.inertia, (glm::mat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread) * (1000 * volume));
}

TEST(Mass, OfAHalfMetreSphereOfWater) {
    EXPECT_NEAR(mass_of({.shape = Sphere{0.5F}}).mass, 523.6, 0.05);
}

TEST(Mass, OfEveryShapeAtAnyScale) {
    for (const glm::vec3 scale :
         {glm::vec3(1), glm::vec3(0.01F), {2, 0.5F, 3}, {-1, 1, 1}, {2, -3, 0.5F}, {-1, -2, -3}}) {
        for (const Solid& solid : solids()) expect_mapped(solid, solid.shape.scaled(scale), diagonal(scale));
    }
}

TEST(Mass, OfEveryShapeWhenSheared) {
    const glm::quat tilt = turn(0.7F, {1, 2, 3});
    for (const glm::vec3 scale : {glm::vec3(3, 1, 0.5F), {1, -2, 1}}) {
        for (const Solid& solid : solids()) {
            expect_mapped(solid, moved(solid.shape, {0, 0, 0}, tilt).scaled(scale),
                          diagonal(scale) * glm::mat3_cast(tilt));
        }
    }
}

TEST(Mass, OfTaperedShapes) {
    EXPECT_NEAR(Shape(Cylinder{2, 3, 1}).volume(), pi * 3 * (4 + 2 + 1) / 3, 1e-4);
    // Tangents from a tip 2 away touch a unit sphere at height 1/2: a cone of 3/8 pi on a cap of 9/8 pi.
    EXPECT_NEAR(Shape(Capsule{1, 2, 0}).volume(), 1.5 * pi, 1e-5);
    EXPECT_NEAR(Shape(Capsule{0, 2, 1}).volume(), 1.5 * pi, 1e-5);
}

TEST(Mass, OfAHullOfManyPointsApproachesTheSphere) {
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    ConvexHull hull;
    for (int i = 0; i < 4000; ++i)
        hull.points.push_back(glm::normalize(glm::vec3{normal(random), normal(random), normal(random)}));
    EXPECT_LT(Shape(hull).volume(), 4 * pi / 3);
    EXPECT_GT(Shape(hull).volume(), 0.99 * 4 * pi / 3);
}

TEST(Mass, OfAMeshLeavesOutItsCavity) {
    TriangleMesh cavity = box_mesh({1, 1, 1});
    std::ranges::reverse(cavity.indices);
    EXPECT_NEAR(Shape(box_mesh({2, 2, 2}, {0, 0, 0}, cavity)).volume(), 7, 1e-5);
}

TEST(Mass, FollowsTheDensityOfEachPart) {
    const Shape shape = Compound{{{.shape = Box{}, .position = {1, 0, 0}, .material = Material{.density = 300}},
                                  {.shape = Box{}, .position = {-1, 0, 0}}}};
    const MassProperties got = mass_of({.shape = shape, .material = Material{.density = 100}});
    EXPECT_NEAR(got.mass, 400, 1e-3);
    EXPECT_TRUE(near(got.center_of_mass, {0.5F, 0, 0}, 1e-6F));
    expect_tensor(got.inertia, diagonal(glm::vec3(400.0F / 6) + glm::vec3(0, 300, 300)));
}

TEST(Mass, WhenGivenScalesTheInertia) {
    expect_tensor(mass_of({.shape = Box{{1, 2, 3}}, .mass = 12}).inertia, diagonal({13, 10, 5}));
    EXPECT_EQ(mass_of({}).mass, 1);
}

TEST(Mass, OfAnOpenSurfaceIsSpreadOverItsArea) {
    for (const Shape& sheet : {Shape(grid_mesh(3, 2)), Shape(Plane{.size = {2, 2}, .two_sided = true}),
                               Shape(grid_mesh(1, 1)).scaled({2, 7, -2})}) {
        EXPECT_EQ(sheet.volume(), 0);
        expect_tensor(mass_of({.shape = sheet, .mass = 3}).inertia, diagonal({1, 2, 1}));
    }
}

TEST(Mass, OfOpenSurfacesFollowsTheirScaledAreas) {
    const Shape sheets = Compound{
        {{.shape = grid_mesh(1, 1), .position = {5, 0, 0}, .scale = {2, 9, 2}}, {.shape = Plane{.size = {1, 1}}}}};
    EXPECT_TRUE(near(mass_of({.shape = sheets, .mass = 1}).center_of_mass, {4, 0, 0}, 1e-5F));
}

} // namespace
} // namespace sinew::test
