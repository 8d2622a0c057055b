#include "solids.hpp"

namespace sinew::test {
namespace {

constexpr float nan = std::numeric_limits<float>::quiet_NaN();

TEST(BadShape, IsAnErrorThatNamesTheCauseAtCreationAndLater) {
    const std::vector<glm::vec3> triangle{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    const std::vector<std::pair<Shape, const char*>> cases{
        {Box{{1, 0, 1}}, "box: size.y is 0"},
        {Box{{1, 1, nan}}, "size.z is nan"},
        {Sphere{-1}, "radius is -1"},
        {Sphere{infinity}, "radius is inf"},
        {Capsule{1, -1}, "height is -1"},
        {Capsule{0, 1, 0}, "radius is 0"},
        {Cylinder{1, 0}, "height is 0"},
        {Cylinder{1, 1, nan}, "top_radius is nan"},
        {ConvexHull{triangle}, "at least 4"},
        {ConvexHull{corners({0, 0, 0})}, "the same"},
        {ConvexHull{corners({1, 0, 0})}, "one line"},
        {ConvexHull{corners({1, 0, 1})}, "one plane"},
        {ConvexHull{corners({1, nan, 1})}, "points[0]"},
        {TriangleMesh{}, "empty"},
        {TriangleMesh{triangle, {0, 1}}, "multiple of 3"},
        {TriangleMesh{triangle, {0, 1, 3}}, "indices[2] is 3"},
        {TriangleMesh{triangle, {0, 1, 1}}, "area"},
        {box_mesh({1, 1, nan}), "vertices[0]"},
        {Plane{.normal = {0, 0, 0}}, "normal"},
        {Plane{.offset = nan}, "offset"},
        {Plane{.size = {1, -1}}, "size.y"},
        {flat_field(1, 4), "columns is 1"},
        {HeightField{.columns = 2, .rows = 3, .heights = {0, 0, 0, 0}}, "4 heights"},
        {HeightField{.columns = 2, .rows = 2, .heights = {0, 0, nan, 0}}, "heights[2]"},
        {HeightField{.columns = 2, .rows = 2, .heights = {0, 0, 0, 0}, .spacing = {0, 1}}, "spacing.x"},
        {flat_field(3, 3, HeightField::hole), "no triangle"},
        {Compound{}, "no children"},
        {moved({}, {0, 0, 0}), "child 0: it has no shape"},
        {moved(Box{}, {nan, 0, 0}), "position"},
        {Compound{{{.shape = Box{}}, {.shape = Sphere{0}}}}, "child 1: sphere: radius"},
        {Shape(Box{}).scaled({1, 0, 1}), "flattens"},
        {Shape(Box{}).scaled({1, nan, 1}), "scale"},
        {Shape(Box{}).scaled(glm::vec3(1e-4F)).scaled(glm::vec3(1e-4F)), "scale of a part"},
    };
    World world = make_world();
    const Shape good = Sphere{};
    const BodyId body = ok(world.create_body({.shape = good, .motion = fixed}));
    for (const auto& [shape, words] : cases) {
        SCOPED_TRACE(words);
        EXPECT_TRUE(fails(shape.check(), ErrorCode::InvalidArgument, words));
        EXPECT_TRUE(fails(world.create_body({.shape = shape, .motion = fixed}), ErrorCode::InvalidArgument, words));
        EXPECT_TRUE(fails(world.set_shape(body, shape), ErrorCode::InvalidArgument, words));
        EXPECT_EQ(shape.volume(), 0);
    }
    EXPECT_EQ(world.bodies().size(), 1);
    EXPECT_TRUE(ok(world.body_desc(body)).shape == good);
}

TEST(BadShape, NestedTooDeep) {
    Shape shape = Box{};
    for (int depth = 0; depth < 64; ++depth) shape = moved(shape, {1, 0, 0});
    EXPECT_TRUE(shape.check());
    EXPECT_TRUE(fails(moved(shape, {1, 0, 0}).check(), ErrorCode::InvalidArgument, "nest"));
}

TEST(BadShape, WithMoreMaterialsThanMemoryCouldHold) {
    const Shape triangle =
        TriangleMesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {0, 1, 2}, std::vector<MaterialRef>(1 << 16), {0}};
    const Shape many = Compound{std::vector<CompoundChild>(1 << 16, {.shape = triangle})};
    EXPECT_TRUE(fails(many.check(), ErrorCode::InvalidArgument, "materials"));
}

TEST(BadShape, ForADynamicBody) {
    World world = make_world();
    for (const Shape& ground :
         {Shape(Plane{}), Shape(flat_field(2, 2)), moved(Plane{.size = {1, infinity}}, {1, 0, 0})}) {
        EXPECT_TRUE(
            fails(world.create_body({.shape = ground, .mass = 1}), ErrorCode::InvalidArgument, "cannot be dynamic"));
        const BodyId body = ok(world.create_body({.shape = ground, .motion = fixed}));
        EXPECT_TRUE(
            fails(world.set_motion(body, MotionType::Dynamic), ErrorCode::InvalidArgument, "cannot be dynamic"));
    }
    EXPECT_TRUE(fails(world.create_body({.shape = grid_mesh(1, 1)}), ErrorCode::InvalidArgument, "give a mass"));
}

TEST(Shape, CopiesItsInputAndIsSharedByItsCopies) {
    TriangleMesh mesh = box_mesh({1, 1, 1});
    const Shape shape = mesh;
    mesh.vertices.assign(8, {9, 9, 9});
    EXPECT_TRUE(std::get<TriangleMesh>(*shape.geometry()).vertices == corners({1, 1, 1}));
    EXPECT_EQ(Shape(shape).geometry(), shape.geometry());
    EXPECT_EQ(Shape().geometry(), nullptr);
}

} // namespace
} // namespace sinew::test
