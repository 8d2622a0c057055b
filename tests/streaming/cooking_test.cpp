#include "encoding/hasher.hpp"
#include "shapes/shape_data.hpp"
#include "solids.hpp"

#include <cstring>
#include <future>
#include <random>

namespace sinew::test {
namespace {

using Bytes = std::vector<std::byte>;

TriangleMesh hills(std::uint32_t cells, float size) {
    TriangleMesh mesh = grid_mesh(cells, size);
    for (glm::vec3& vertex : mesh.vertices) vertex.y = size / 80 * std::sin(vertex.x * 9 / size + vertex.z * 17 / size);
    return mesh;
}

TriangleMesh striped(TriangleMesh mesh) {
    mesh.materials = {dull(0.1F), dull(0.9F)};
    for (std::size_t i = 0; i < mesh.indices.size() / 3; ++i) mesh.triangle_materials.push_back(i / 5 % 2);
    return mesh;
}

ConvexHull boulder() {
    ConvexHull hull;
    std::mt19937 random(1);
    std::normal_distribution<float> any;
    while (hull.points.size() < 400)
        hull.points.push_back(1.5F * glm::normalize(glm::vec3{any(random), any(random), any(random)}));
    return hull;
}

/// With each way in which a part can be built.
Shape medley() {
    const Shape ground = striped(hills(8, 8));
    const Shape sheared = moved(box_mesh({1, 1, 1}), {0, 0, 2}, turn(0.5F, {0, 0, 1})).scaled({2, 1, 1});
    return Compound{{{.shape = ground},
                     {.shape = ground, .position = {8, 0, 0}, .scale = {-1, 1, 1}},
                     {.shape = sheared},
                     {.shape = boulder(), .position = {-2, -1, 0}},
                     {.shape = Sphere{}, .position = {2, 0, -2}, .scale = {2, 1, 1}},
                     {.shape = flat_field(5, 4, 0.2F), .position = {-4, 0, -4}}}};
}

std::uint64_t hash_after_a_shower(const Shape& ground) {
    World world = make_world();
    ok(world.create_body({.shape = ground, .motion = fixed}));
    for (int i = 0; i < 12; ++i) {
        const glm::vec3 place(glm::ivec3(i % 4 * 3 - 3, 2, i / 4 * 2 - 2));
        ok(world.create_body({.shape = Box{{0.4F, 0.4F, 0.4F}}, .position = place, .linear_velocity = {1, -3, 0}}));
    }
    run_for(world, 0.8);
    return world.hash();
}

/// As a forger would, so that the contents are looked at.
Bytes with_checksum(Bytes file) {
    const std::uint64_t checksum = hash_bytes(std::span(file).subspan(32));
    std::memcpy(&file[24], &checksum, sizeof checksum);
    return file;
}

std::size_t place_of(const Bytes& file, std::string_view words) {
    return std::string_view(reinterpret_cast<const char*>(file.data()), file.size()).find(words);
}

TEST(Cooking, LeavesNothingForTheWorldToBuild) {
    const Shape shape = hills(20, 10);
    const ShapeData& data = *ShapeData::of(shape);
    EXPECT_EQ(data.native, nullptr);
    auto first = std::async(std::launch::async, [&] { return shape.cook(); });
    auto second = std::async(std::launch::async, [&] { return shape.cook(); });
    ok(first.get());
    ok(second.get());
    const void* cooked = data.native.get();
    ASSERT_NE(cooked, nullptr);
    EXPECT_EQ(hash_after_a_shower(shape), hash_after_a_shower(hills(20, 10)));
    EXPECT_EQ(data.native.get(), cooked);
}

TEST(Cooking, ASavedShapeActsAsTheOriginal) {
    for (const Shape& shape : {medley(), Shape(hills(12, 12)), Shape(box_mesh({9, 1, 9})), Shape(Plane{}),
                               Shape(flat_field(140, 140)), Shape(hills(6, 0.004F)).scaled(glm::vec3(2000))}) {
        const Bytes file = ok(shape.to_bytes());
        const Shape loaded = ok(Shape::from_bytes(file));
        EXPECT_NE(ShapeData::of(loaded)->native, nullptr);
        EXPECT_EQ(hash_after_a_shower(loaded), hash_after_a_shower(shape));
        EXPECT_EQ(ok(loaded.to_bytes()), file);
    }
}

TEST(Cooking, TheFileHasTheTreesOfMeshes) {
    const TriangleMesh far_away = box_mesh({3, 2, 1}, {9e4F, 0, -300});
    for (const TriangleMesh& mesh : {hills(40, 100), striped(hills(9, 1)), hills(6, 0.004F), grid_mesh(1, 1), far_away})
        EXPECT_NE(place_of(ok(Shape(mesh).to_bytes()), "CookedMesh.tree"), std::string_view::npos);
    EXPECT_NE(place_of(ok(medley().to_bytes()), "CookedMesh.mirrored"), std::string_view::npos);
}

TEST(Cooking, ASavedShapeKeepsTheNumbersOfItsChildrenAndTriangles) {
    const TriangleMesh mesh = striped(hills(12, 12));
    const Shape level = Compound{{{.shape = Box{}, .position = {0, -9, 0}}, {.shape = mesh}}};
    World world = make_world();
    ok(world.create_body({.shape = ok(Shape::from_bytes(ok(level.to_bytes()))), .motion = fixed}));
    for (std::size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        glm::vec3 middle(0);
        for (std::size_t corner = 0; corner < 3; ++corner)
            middle += mesh.vertices[mesh.indices[3 * triangle + corner]] / 3.0F;
        const Hit hit = ok(world.cast_ray({middle + glm::vec3(0, 5, 0)})).value();
        ASSERT_EQ(hit.child, 1U);
        ASSERT_EQ(hit.triangle, triangle);
    }
}

TEST(Cooking, AClosedMeshStillHasAnInside) {
    World world = make_world();
    const Shape shape = ok(Shape::from_bytes(ok(Shape(box_mesh({2, 3, 4})).to_bytes())));
    EXPECT_FLOAT_EQ(shape.volume(), 24);
    ok(world.create_body({.shape = shape, .motion = fixed}));
    EXPECT_EQ(ok(world.overlap_point({0.1F, 0.2F, 0.3F})).size(), 1U);
}

TEST(Cooking, TreesOfAnotherVersionAreBuiltAnew) {
    const Shape shape = medley();
    const Bytes file = ok(shape.to_bytes());
    Bytes older = file;
    older.at(place_of(file, "jolt ")) = std::byte{'b'};
    EXPECT_EQ(ok(ok(Shape::from_bytes(with_checksum(older))).to_bytes()), file);
}

TEST(Cooking, SaysWhatIsWrong) {
    EXPECT_TRUE(Shape().cook());
    EXPECT_TRUE(fails(Shape().to_bytes(), ErrorCode::InvalidArgument, "no shape"));
    EXPECT_TRUE(fails(Shape(Sphere{-1}).cook(), ErrorCode::InvalidArgument, "radius"));

    const Bytes file = ok(Shape(hills(3, 3)).to_bytes());
    EXPECT_TRUE(fails(Shape::from_bytes({}), ErrorCode::BadFile, "empty"));
    EXPECT_TRUE(fails(Shape::from_bytes(std::span(file).first(99)), ErrorCode::BadFile, "cut off"));
    EXPECT_TRUE(fails(Snapshot::from_bytes(file), ErrorCode::BadFile, "it is a shape, not a snapshot"));
    Bytes changed = file;
    changed[99] ^= std::byte{1};
    EXPECT_TRUE(fails(Shape::from_bytes(changed), ErrorCode::BadFile, "checksum"));
    changed = file;
    changed[8] = std::byte{99};
    EXPECT_TRUE(fails(Shape::from_bytes(changed), ErrorCode::BadFile, "upgrade Sinew"));
}

TEST(Cooking, AForgedTreeIsRefusedOrHarmless) {
    const Bytes file = ok(Shape(striped(hills(4, 4))).to_bytes());
    const std::size_t trees = place_of(file, "jolt ") + 30;
    const std::size_t tags = place_of(file, "ShapeFile.shape");
    std::mt19937 random(7);
    int refused = 0;
    for (std::size_t place = trees; place < tags; ++place) {
        Bytes forged = file;
        forged[place] ^= static_cast<std::byte>(1U << random() % 8);
        const Result<Shape> shape = Shape::from_bytes(with_checksum(forged));
        if (!shape) {
            EXPECT_EQ(shape.error().code, ErrorCode::BadFile);
            refused += shape.error().message.contains("the tree of part 0") ? 1 : 0;
            continue;
        }
        World world = make_world();
        ok(world.create_body({.shape = *shape, .motion = fixed}));
        ok(world.create_body({.shape = Box{{5, 1, 5}}, .position = {0, 0.4F, 0}}));
        ok(world.step());
        for (const Hit& hit : ok(world.cast_ray_all({{0.3F, 5, 0.2F}, {0, -1, 0}}))) EXPECT_GT(hit.distance, 2);
    }
    EXPECT_GT(refused, 100);
}

} // namespace
} // namespace sinew::test
