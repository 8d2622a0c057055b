#include "substep_support.hpp"

namespace sinew::test {
namespace {

TEST(Extremes, BodiesSpawnedInOnePlacePartGently) {
    World world = substep_world();
    add_slab(world);
    const std::array<Shape, 4> shapes{Sphere{}, Box{}, Capsule{0.3F, 0.5F}, Cylinder{0.4F, 0.8F}};
    std::vector<BodyId> bodies;
    bodies.reserve(40);
    for (std::size_t i = 0; i < 40; ++i)
        bodies.push_back(ok(world.create_body({.shape = shapes[i % 4], .position = {0, 0.5F, 0}, .material = dull()})));
    while (world.time() < 3) {
        ok(world.step());
        // What a fall from the top of the heap would give.
        for (const BodyId body : bodies) ASSERT_LT(glm::length(velocity(world, body)), 8) << world.time();
    }
}

TEST(Extremes, ALoadPastWhatItCanHoldThrowsNothing) {
    for (const float mass : {1e3F, 1e6F, 1e12F}) {
        World world = substep_world();
        add_slab(world);
        const BodyId light =
            ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .material = dull(), .mass = 1}));
        const BodyId heavy =
            ok(world.create_body({.shape = Box{}, .position = {0, 1.5F, 0}, .material = dull(), .mass = mass}));
        while (world.time() < 4) {
            ok(world.step());
            ASSERT_LT(position(world, heavy).y, 1.55F) << mass;
            ASSERT_GT(position(world, heavy).y, 0.3F) << mass;
            ASSERT_LT(glm::length(velocity(world, light)), 15) << mass;
        }
        if (mass == 1e3F) {
            EXPECT_NEAR(position(world, heavy).y, 1.5, 0.03);
        }
    }
}

TEST(Extremes, ARopeCatchesAFallingLoadWithoutThrowingItBack) {
    World world = substep_world();
    BodyOrWorld last = the_world;
    BodyId link;
    // 2 m of rope lie level, and the 70 kg at its end fall past them.
    for (int n = 0; n <= 20; ++n) {
        const float x = 0.1F * static_cast<float>(n);
        link =
            ok(world.create_body({.shape = Sphere{0.04F}, .position = {x + 0.05F, 0, 0}, .mass = n < 20 ? 0.05F : 70}));
        ok(world.create_joint({.type = JointType::Point, .a = last, .b = link, .placement = Anchor{{x, 0, 0}}}));
        last = link;
    }
    while (world.time() < 6) {
        ok(world.step());
        ASSERT_LT(glm::length(position(world, link)), 2.05F * 1.02F) << world.time();
        ASSERT_LT(position(world, link).y, 0.05F) << world.time();
    }
}

TEST(Extremes, ABridgeOfLightPlanksCarriesAHeavyCrate) {
    World world = substep_world();
    BodyOrWorld last = the_world;
    // Two straight halves that meet 0.5 m down in the middle.
    const auto knot = [](int n) {
        return glm::vec3(0.5F * static_cast<float>(n), 0.05F * static_cast<float>(std::abs(n - 10) - 10), 0);
    };
    std::vector<JointId> hinges;
    for (int n = 0; n <= 20; ++n) {
        BodyOrWorld plank = the_world;
        if (n < 20) {
            plank = ok(world.create_body({.shape = Box{{0.45F, 0.05F, 1.5F}},
                                          .position = (knot(n) + knot(n + 1)) / 2.0F,
                                          .rotation = turn(n < 10 ? -0.1F : 0.1F, {0, 0, 1}),
                                          .material = dull(),
                                          .mass = 2}));
        }
        hinges.push_back(ok(world.create_joint(
            {.type = JointType::Hinge, .a = last, .b = plank, .placement = Anchor{knot(n), {0, 0, 1}}})));
        last = plank;
    }
    const BodyId crate =
        ok(world.create_body({.shape = Box{}, .position = {5, 0.2F, 0}, .material = dull(), .mass = 300}));
    run_for(world, 4);
    EXPECT_NEAR(position(world, crate).y, 0.05, 0.03);
    for (const JointId hinge : hinges) EXPECT_LT(ok(world.joint_position(hinge, JointAxis::Distance)), 0.02F);
    // Nothing damps the planks, which ring.
    float mean_load = 0;
    for (int ticks = 0; ticks < 120; ++ticks) {
        ok(world.step());
        mean_load += ok(world.joint_load(hinges[0])).force.y / 120;
    }
    EXPECT_NEAR(mean_load, 340 * g / 2, 340 * g * 0.01);
}

TEST(Extremes, AnOverflowStaysWithItsOwnBody) {
    World world = substep_world();
    add_slab(world);
    const BodyId bystander = ok(world.create_body({.shape = Box{}, .position = {5, 0.5F, 0}, .can_sleep = false}));
    const BodyId lower = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .mass = 1e-6F}));
    const BodyId upper = ok(world.create_body({.shape = Box{}, .position = {0, 1.5F, 0}, .mass = 1e12F}));
    for (int ticks = 0; ticks < 30; ++ticks) {
        ok(world.add_force_at(lower, {1e15F, -1e15F, 0}, position(world, lower) + glm::vec3(0, 9, 9)));
        ok(world.step());
        for (const BodyId body : {lower, upper})
            ASSERT_TRUE(std::isfinite(glm::length(position(world, body)) + glm::length(velocity(world, body))));
    }
    EXPECT_TRUE(near(position(world, bystander), {5, 0.5F, 0}, 1e-3F));
}

TEST(Extremes, ContinuousSticksThatAreThrownDownStayAboveAThinFloor) {
    World world = substep_world();
    ok(world.create_body({.shape = Box{{400, 0.02F, 400}}, .motion = fixed, .position = {0, -0.01F, 0}}));
    std::vector<BodyId> sticks;
    for (int i = 0; i < 60; ++i) {
        const auto n = static_cast<float>(i);
        sticks.push_back(ok(world.create_body({.shape = Box{{0.02F, 0.02F, 0.3F}},
                                               .position = {4 * n - 120, 1, 0},
                                               .rotation = turn(n, {1, std::sin(n), 0.3F}),
                                               .linear_velocity = {0, -5 - n / 2, 0},
                                               .continuous = true})));
    }
    run_for(world, 2);
    for (const BodyId stick : sticks) EXPECT_GT(position(world, stick).y, 0);
}

TEST(Extremes, ContinuousCargoStaysOnAFastTruck) {
    World world = substep_world();
    const glm::vec3 speed(20, 0, 0);
    const Shape bed =
        Compound{{{.shape = Box{{2, 0.1F, 1}}}, {.shape = Box{{0.05F, 1, 1}}, .position = {-0.1F, 0.5F, 0}}}};
    ok(world.create_body({.shape = bed, .motion = kinematic, .linear_velocity = speed}));
    const BodyId cargo = ok(world.create_body(
        {.shape = Box{{0.1F, 0.1F, 0.1F}}, .position = {0, 0.1F, 0}, .linear_velocity = speed, .continuous = true}));
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, cargo), {20, 0.1F, 0}, 0.005F));
}

} // namespace
} // namespace sinew::test
