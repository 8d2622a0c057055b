#include "solids.hpp"

namespace sinew::test {
namespace {

struct Ground {
    const char* name;
    Shape shape;
};

void PrintTo(const Ground& ground, std::ostream* out) {
    *out << ground.name;
}

/// Each is flat at y = 0 for at least 20 m around the origin.
std::vector<Ground> grounds() {
    return {{"plane", Plane{}},
            {"sheet", Plane{.two_sided = true}},
            {"box", moved(Box{{40, 2, 40}}, {0, -1, 0})},
            {"mesh", grid_mesh(40, 40)},
            {"split_mesh", split_vertices(grid_mesh(40, 40))},
            {"mirrored_mesh", Shape(grid_mesh(40, 20)).scaled({-2, 1, 2})},
            {"small_field", moved(flat_field(41, 41), {-20, 0, -20})},
            {"mirrored_field", moved(flat_field(140, 140), {-70, 0, -70}).scaled({1, 1, -1})},
            {"large_field", moved(flat_field(140, 140), {-70, 0, -70})}};
}

/// A top 2 m wide on two legs, 1.2 m tall in all, with its origin on the ground between them.
TriangleMesh arch() {
    return box_mesh({2, 0.2F, 1}, {0, 1.1F, 0},
                    box_mesh({0.2F, 1, 1}, {0.9F, 0.5F, 0}, box_mesh({0.2F, 1, 1}, {-0.9F, 0.5F, 0})));
}

/// A pyramid 0.5 m tall on a square of 1 m, so that all its sides face upwards.
TriangleMesh pyramid() {
    return {.vertices = {{-0.5F, 0, -0.5F}, {-0.5F, 0, 0.5F}, {0.5F, 0, 0.5F}, {0.5F, 0, -0.5F}, {0, 0.5F, 0}},
            .indices = {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4, 0, 2, 1, 0, 3, 2}};
}

/// A cube of 1 m with that many squares along each edge, or a ball of 1 m blown up from it.
TriangleMesh fine_mesh(std::uint32_t cells, bool round) {
    TriangleMesh mesh;
    const TriangleMesh face = grid_mesh(cells, 1);
    for (int side = 0; side < 6; ++side) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::uint32_t index : face.indices) mesh.indices.push_back(first + index);
        for (const glm::vec3 flat : face.vertices) {
            glm::vec3 point = side < 3 ? glm::vec3(flat.x, 0.5F, flat.z) : glm::vec3(-flat.x, -0.5F, flat.z);
            for (int i = 0; i < side % 3; ++i) point = {point.y, point.z, point.x};
            mesh.vertices.push_back(round ? glm::normalize(point) / 2.0F : point);
        }
    }
    return mesh;
}

class OnGround : public testing::TestWithParam<Ground> {
protected:
    void SetUp() override {
        ground = ok(world.create_body({.shape = GetParam().shape, .motion = fixed, .material = dull()}));
    }

    BodyId drop(const Shape& shape, glm::vec3 from, glm::quat rotation = no_rotation) {
        return ok(world.create_body({.shape = shape, .position = from, .rotation = rotation, .material = dull()}));
    }

    World world = make_world();
    BodyId ground;
};

INSTANTIATE_TEST_SUITE_P(, OnGround, testing::ValuesIn(grounds()), testing::PrintToStringParamName());

TEST_P(OnGround, ADynamicMeshTumblesAndComesToRest) {
    const Shape cube = box_mesh({1, 1, 1});
    const std::array bodies{
        drop(cube, {0.3F, 3, 0.2F}, turn(0.5F, {1, 0, 2})), drop(cube.scaled({-1, 1, 1}), {5, 3, 0}),
        drop(Shape(box_mesh({2, 4, 1})).scaled({0.5F, -0.25F, 1}), {-5, 2, 0}, turn(0.3F, {1, 1, 0}))};
    run_for(world, 4);
    for (const BodyId body : bodies) {
        EXPECT_NEAR(position(world, body).y, 0.5, 0.01) << body.index();
        EXPECT_TRUE(asleep(world, body)) << body.index();
    }
}

/// At 6 to 9 m/s, their lowest faces are up to 15 cm under the surface before a tick looks at them.
TEST_P(OnGround, AMeshThatSinksInOnLandingComesBackUp) {
    const std::array<std::pair<Shape, float>, 3> resting{
        {{pyramid(), 0}, {fine_mesh(8, false), 0.5F}, {fine_mesh(8, true), 0.5F}}};
    for (const auto& [shape, height] : resting) {
        for (const float fall : {2.0F, 2.7F, 3.0F, 3.6F, 4.1F}) {
            const BodyId body = drop(shape, {fall, height + fall, 0.3F});
            run_for(world, 1.6);
            EXPECT_NEAR(position(world, body).y, height, 0.02) << "volume " << shape.volume() << ", fall " << fall;
            ok(world.destroy_body(body));
        }
    }
}

TEST_P(OnGround, ATiltedMeshLandsFarFromTheMiddle) {
    for (const float tilt : {-0.3F, 0.3F}) {
        const BodyId body = drop(box_mesh({1, 1, 1}), {17, 0.7F, 0}, turn(tilt, {0, 0, 1}));
        for (int i = 0; i < 60; ++i) {
            ok(world.step());
            ASSERT_GT(position(world, body).y, 0.47F) << "tilt " << tilt;
        }
        ok(world.destroy_body(body));
    }
}

TEST_P(OnGround, DynamicMeshesStack) {
    BodyId top;
    for (int i = 0; i < 3; ++i)
        top =
            drop(box_mesh({1, 1, 1}), {0.1F * float(i), 0.55F + 1.1F * float(i), 0}, turn(0.3F * float(i), {0, 1, 0}));
    run_for(world, 3);
    EXPECT_TRUE(near(position(world, top), {0.2F, 2.5F, 0}, 0.04F));
    EXPECT_TRUE(asleep(world, top));
}

TEST_P(OnGround, EqualMeshesStackFlush) {
    BodyId top;
    for (int i = 0; i < 3; ++i) top = drop(box_mesh({1, 1, 1}), {0, 0.55F + 1.1F * float(i), 0});
    run_for(world, 3);
    EXPECT_TRUE(near(position(world, top), {0, 2.5F, 0}, 0.04F));
}

TEST_P(OnGround, AConcaveMeshKeepsItsHollow) {
    const BodyId under = drop(box_mesh({0.6F, 0.6F, 0.6F}), {0, 0.3F, 0});
    const BodyId bridge = drop(arch(), {0, 1, 0});
    const BodyId over = drop(Sphere{0.2F}, {0, 2.6F, 0});
    run_for(world, 1.5);
    EXPECT_TRUE(near(position(world, under), {0, 0.3F, 0}, 0.01F));
    EXPECT_TRUE(near(position(world, bridge), {0, 0, 0}, 0.02F));
    EXPECT_NEAR(position(world, over).y, 1.4, 0.02);
}

TEST_P(OnGround, AThinMeshLandsWhenSlowOrContinuous) {
    const Shape plank = box_mesh({2, 0.05F, 1});
    const BodyId slow = drop(plank, {0, 0.25F, 0});
    const BodyId swept = drop(plank, {5, 2, 0});
    ok(world.set_continuous(swept, true));
    run_for(world, 2);
    EXPECT_NEAR(position(world, slow).y, 0.025, 0.01);
    EXPECT_NEAR(position(world, swept).y, 0.025, 0.01);
}

TEST_P(OnGround, ContinuousCollisionStopsFastBodies) {
    const Shape cube = box_mesh({0.4F, 0.4F, 0.4F});
    for (const Shape& shape :
         {cube, cube.scaled({-1, 1, 1}), Shape(Sphere{0.2F}).scaled({2, 1, 2}), Shape(Box{{0.4F, 0.4F, 0.4F}})}) {
        const BodyId body = ok(world.create_body({.shape = shape,
                                                  .position = {0.3F, 8, 0.1F},
                                                  .linear_velocity = {0, -200, 0},
                                                  .material = dull(),
                                                  .continuous = true}));
        for (int i = 0; i < 60; ++i) {
            ok(world.step());
            ASSERT_GT(position(world, body).y, 0.1F) << "tick " << i << " of shape " << shape.geometry()->index();
        }
        EXPECT_LT(glm::length(velocity(world, body)), 20);
        ok(world.destroy_body(body));
    }
}

TEST_P(OnGround, NothingHopsOnSeams) {
    ok(world.set_material(ground, dull(0)));
    for (const Shape& shape : {Shape(Box{}), Shape(Sphere{}), Shape(Capsule{0.25F, 0.5F}), Shape(Cylinder{0.5F, 1}),
                               Shape(ConvexHull{corners({1, 1, 1})}), Shape(box_mesh({1, 1, 1}))}) {
        const glm::vec3 speed(8, 0, 3);
        const BodyId body = ok(world.create_body(
            {.shape = shape, .position = {-8, 0.497F, -3}, .linear_velocity = speed, .material = dull(0)}));
        float highest = 0;
        for (int i = 0; i < 120; ++i) {
            ok(world.step());
            highest = std::max(highest, position(world, body).y);
        }
        EXPECT_LT(highest, 0.502F) << "shape " << shape.geometry()->index();
        EXPECT_TRUE(near(velocity(world, body), speed, 0.02F)) << "shape " << shape.geometry()->index();
        ok(world.destroy_body(body));
    }
}

TEST_P(OnGround, ATwoSidedSheetLandsWhenGivenAMass) {
    const BodyId sheet = ok(world.create_body(
        {.shape = Plane{.size = {1, 1}, .two_sided = true}, .position = {0, 0.05F, 0}, .material = dull(), .mass = 1}));
    run_for(world, 1);
    EXPECT_NEAR(position(world, sheet).y, 0, 0.01);
}

TEST(DynamicMesh, StaysInATriggerAsItPassesItsMiddle) {
    for (const Shape& zone : {Shape(Sphere{3}), Shape(Box{{6, 6, 6}})}) {
        for (const MotionType motion : {fixed, kinematic, MotionType::Dynamic}) {
            World world = make_weightless_world();
            const BodyId trigger = ok(world.create_body({.shape = zone, .motion = motion, .trigger = true}));
            const BodyId body = ok(world.create_body(
                {.shape = box_mesh({1, 1, 1}), .position = {-2, 0, 0}, .linear_velocity = {4, 0, 0}}));
            for (int i = 0; i < 60; ++i) {
                ok(world.step());
                ASSERT_TRUE(ok(world.is_touching(trigger, body))) << "tick " << i << ", motion " << int(motion);
            }
        }
    }
}

TEST(DynamicMesh, SlidesOverARidgeWithoutCatchingOnItsOwnSeams) {
    const Shape deck = moved(grid_mesh(8, 8), {0, -0.1F, 0}, turn(pi, {1, 0, 0}));
    const glm::vec3 size(0.5F, 1, 0.5F);
    for (const Shape& ridge : {Shape(box_mesh(size)), Shape(Box{size})}) {
        World world = make_world();
        ok(world.create_body({.shape = ridge, .motion = fixed, .position = {0, -0.5F, 0}, .material = dull(0)}));
        const BodyId body = ok(world.create_body({.shape = deck,
                                                  .position = {-3, 0.097F, 0.2F},
                                                  .linear_velocity = {3, 0, 0},
                                                  .material = dull(0),
                                                  .mass = 10,
                                                  .locks = {.turn_x = true, .turn_y = true, .turn_z = true}}));
        run_for(world, 2);
        EXPECT_TRUE(near(position(world, body), {3, 0.1F, 0.2F}, 0.02F)) << "shape " << ridge.geometry()->index();
    }
}

} // namespace
} // namespace sinew::test
