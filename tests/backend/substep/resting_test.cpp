#include "substep_support.hpp"

#include <cfenv>
#include <random>

namespace sinew::test {
namespace {

TEST(Resting, ABallStaysWhereItWasDroppedOnALargeBox) {
    World world = substep_world({.allow_sleep = false});
    add_slab(world, Material{});
    const BodyId ball = ok(world.create_body({.shape = Sphere{0.25F}, .position = {37.3F, 1, -61.9F}}));
    run_for(world, 30);
    EXPECT_TRUE(near(position(world, ball), {37.3F, 0.25F, -61.9F}, 1e-3F));
}

TEST(Resting, WhatIsLeftOfAMotionEndsAtZeroAndNeverUnderflows) {
    World world = substep_world({.allow_sleep = false});
    add_slab(world);
    ok(world.create_body({.shape = Box{}, .position = {4, 0.5F, 4}}));
    const BodyId drifting = ok(world.create_body({.shape = Box{{1, 2, 3}},
                                                  .position = {0, 9, 0},
                                                  .linear_velocity = {1, 0, 0},
                                                  .angular_velocity = {1, 2, 3},
                                                  .linear_damping = 20,
                                                  .angular_damping = 20,
                                                  .gravity_factor = 0}));
    // By then its speeds are e^-40 of what they were, and in 3 s more they would be subnormal.
    run_for(world, 2);
    std::feclearexcept(FE_ALL_EXCEPT);
    run_for(world, 3);
#ifdef FE_UNDERFLOW // WebAssembly has no such flags.
    EXPECT_EQ(std::fetestexcept(FE_UNDERFLOW), 0);
#endif
    EXPECT_EQ(ok(world.body_state(drifting)).linear_velocity, glm::vec3(0));
    EXPECT_EQ(ok(world.body_state(drifting)).angular_velocity, glm::vec3(0));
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

TEST(Resting, AHullStandsOnItsLowestCornerWhicheverFaceIsMostLevel) {
    World world = substep_world();
    add_floor(world);
    std::mt19937 random(7);
    const auto any = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
    std::vector<std::pair<BodyId, float>> stones;
    for (int i = 0; i < 40; ++i) {
        ConvexHull stone;
        for (int k = 0; k < 12; ++k) stone.points.push_back({0.3F * any(), 0.08F * any(), 0.15F * any()});
        const float lowest = std::ranges::min(stone.points, {}, &glm::vec3::y).y;
        const BodyDesc desc{.shape = stone,
                            .position = {i, 0.1F, 0},
                            .material = dull(),
                            .locks = {.turn_x = true, .turn_y = true, .turn_z = true}};
        stones.emplace_back(ok(world.create_body(desc)), lowest);
    }
    run_for(world, 1);
    for (const auto& [body, lowest] : stones) EXPECT_NEAR(position(world, body).y + lowest, 0, 0.004F);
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

TEST(Resting, ALipHooksOverAnEdge) {
    World world = substep_world();
    ok(world.create_body(
        {.shape = Box{{4, 1, 4}}, .motion = fixed, .position = {2, -0.5F, 0}, .material = dull(0.1F)}));
    const Shape hook = Compound{{{.shape = Box{{1, 0.1F, 0.5F}}, .position = {0.4F, 0.05F, 0}},
                                 {.shape = Box{{0.1F, 0.05F, 0.5F}}, .position = {-0.05F, -0.025F, 0}}}};
    const BodyId body = ok(world.create_body({.shape = hook, .material = dull(0.1F), .mass = 10}));
    world.set_tick_callback([body](World& ticking, double) { ok(ticking.add_force(body, {30, 0, 0})); });
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, body), {0, 0, 0}, 0.002F));
}

TEST(Resting, ACrateStandsOnFeetThatAreShorterThanTheMargin) {
    World world = substep_world();
    add_slab(world);
    Compound crate{{{.shape = Box{}, .position = {0, 0.515F, 0}}}};
    for (const glm::vec2 corner : {glm::vec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}})
        crate.children.push_back(
            {.shape = Box{{0.1F, 0.03F, 0.1F}}, .position = {0.3F * corner.x, 0.015F, 0.3F * corner.y}});
    const BodyId body = ok(world.create_body({.shape = crate}));
    run_for(world, 1);
    EXPECT_TRUE(asleep(world, body));
    EXPECT_TRUE(near(position(world, body), {0, 0, 0}, 0.001F));
}

TEST(Resting, ABoxThatSpinsStopsSpinningAsItStopsSliding) {
    World world = substep_world();
    add_slab(world);
    const BodyId box = ok(world.create_body({.shape = Box{{1, 0.2F, 1}},
                                             .position = {0, 0.1F, 0},
                                             .linear_velocity = {3, 0, 0},
                                             .angular_velocity = {0, 20, 0},
                                             .material = dull()}));
    while (glm::length(spin(world, box)) > 1) ok(world.step());
    EXPECT_GT(velocity(world, box).x, 0.05F);
    run_for(world, 1);
    // Without the spin it would go v^2 / 2 mu g.
    EXPECT_GT(position(world, box).x, 1.5F * 9 / (2 * 0.6F * g));
}

} // namespace
} // namespace sinew::test
