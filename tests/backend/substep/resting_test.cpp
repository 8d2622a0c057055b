#include "substep_support.hpp"

namespace sinew::test {
namespace {

TEST(Resting, ABallStaysWhereItWasDroppedOnALargeBox) {
    World world = substep_world({.allow_sleep = false});
    add_slab(world, Material{});
    const BodyId ball = ok(world.create_body({.shape = Sphere{0.25F}, .position = {37.3F, 1, -61.9F}}));
    run_for(world, 30);
    EXPECT_TRUE(near(position(world, ball), {37.3F, 0.25F, -61.9F}, 1e-3F));
}

TEST(Resting, StaticFrictionDoesNotCreepAt30Hertz) {
    for (const float degrees : {10.0F, 29.0F}) {
        World world = substep_world(
            {.gravity = turn(degrees * degree, {1, 0, 1}) * glm::vec3(0, -g, 0), .allow_sleep = false}, 1, 30);
        add_slab(world, Material{});
        const BodyId box = ok(world.create_body({.shape = Box{{1, 0.3F, 1}}, .position = {0, 0.15F, 0}}));
        run_for(world, 1);
        const glm::vec3 settled = position(world, box);
        EXPECT_TRUE(near(settled, {0, 0.15F, 0}, 1e-3F));
        run_for(world, 60);
        EXPECT_TRUE(near(position(world, box), settled, 1e-5F)) << degrees;
    }
}

TEST(Resting, StacksOfSmallAndThinThingsStand) {
    struct Case {
        Shape shape;
        float height;
        int count;
    };
    for (const Case& stack :
         {Case{Box{{0.016F, 0.016F, 0.016F}}, 0.016F, 8}, Case{Box{{0.09F, 0.002F, 0.06F}}, 0.002F, 20},
          Case{Cylinder{0.02F, 0.003F}, 0.003F, 15}, Case{ConvexHull{corners({0.5F, 0.5F, 0.5F})}, 0.5F, 15}}) {
        World world = substep_world({.allow_sleep = false});
        add_slab(world);
        BodyId top;
        glm::vec3 start(0);
        for (int i = 0; i < stack.count; ++i) {
            start.y = stack.height * (static_cast<float>(i) + 0.5F);
            top = ok(world.create_body({.shape = stack.shape,
                                        .position = start,
                                        .rotation = turn(0.05F * static_cast<float>(i), {0, 1, 0}),
                                        .material = dull()}));
        }
        run_for(world, 10);
        EXPECT_TRUE(near(position(world, top), start, 0.03F * start.y)) << stack.height;
    }
}

TEST(Resting, RoundBottomedThingsRockNoHarderThanTheyBegan) {
    for (const BodyDesc& toy : {BodyDesc{.shape = Sphere{}, .center_of_mass = glm::vec3(0, -0.25F, 0)},
                                BodyDesc{.shape = Shape(Sphere{1}).scaled({0.9F, 0.5F, 0.7F})}}) {
        World world = substep_world();
        add_slab(world);
        BodyDesc desc = toy;
        desc.position = {0, 0.5F, 0};
        desc.linear_velocity = {-0.25F, 0, 0};
        desc.angular_velocity = {0, 0, 1};
        const BodyId body = ok(world.create_body(desc));
        float fastest = 0;
        while (world.time() < 20) {
            ok(world.step());
            fastest = std::max(fastest, glm::length(spin(world, body)));
        }
        EXPECT_LT(fastest, 1.02F);
    }
}

TEST(Resting, NothingHopsAtTheSeamsOfALevelMesh) {
    for (const Shape& shape : {Shape(Sphere{0.25F}), Shape(Box{{0.5F, 0.5F, 0.5F}}), Shape(Cylinder{0.3F, 0.5F})}) {
        World world = substep_world();
        ok(world.create_body({.shape = grid_mesh(40, 40), .motion = fixed, .material = dull(0)}));
        const BodyId body = ok(world.create_body(
            {.shape = shape, .position = {-9, 0.25F, -4.3F}, .linear_velocity = {6, 0, 2}, .material = dull(0)}));
        while (world.time() < 2) {
            ok(world.step());
            ASSERT_TRUE(near(velocity(world, body), {6, 0, 2}, 0.05F)) << world.time();
        }
    }
}

} // namespace
} // namespace sinew::test
