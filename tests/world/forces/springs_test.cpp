#include "force_support.hpp"

namespace sinew::test {
namespace {

using Springs = AtRate;
INSTANTIATE_TEST_SUITE_P(Hz, Springs, rates, testing::PrintToStringParamName());

TEST_P(Springs, AnchoredSpringHasTheClosedFormPeriod) {
    for (const float stiffness : {2.0F, 50.0F, 300.0F}) {
        World world = in_space();
        const BodyId ball = add_ball(world, {3.5F, 0, 0}, 2);
        add(world, Spring{.a = the_world, .b = ball, .point_a = {1, 0, 0}, .rest_length = 2, .stiffness = stiffness});
        const double period = 2 * pi * std::sqrt(2 / stiffness);
        EXPECT_NEAR(period_of(world, 6 * period, [&] { return position(world, ball).x - 3; }), period, period * 0.01);
    }
}

TEST_P(Springs, TwoBodiesSwingWithTheirReducedMassAndKeepTheirMomentum) {
    World world = in_space();
    const BodyId a = add_ball(world, {0, 0, 0}, 2);
    const BodyId b = add_ball(world, {4, 0, 0}, 6);
    add(world, Spring{.a = a, .b = b, .rest_length = 3, .stiffness = 24});
    const double period = 2 * pi * std::sqrt(1.5 / 24);
    EXPECT_NEAR(period_of(world, 10, [&] { return position(world, b).x - 3.75F; }), period, period * 0.01);
    EXPECT_TRUE(near(velocity(world, a) * 2.0F + velocity(world, b) * 6.0F, {0, 0, 0}, 1e-3F));
}

TEST_P(Springs, UndampedSwingNeitherGrowsNorFades) {
    for (const float amplitude : {1.0F, 0.005F}) {
        World world = in_space();
        const BodyId ball = add_ball(world, {3 + amplitude, 0, 0});
        add(world, Spring{.a = the_world, .b = ball, .rest_length = 3, .stiffness = 25});
        run_for(world, 60);
        EXPECT_NEAR(peak_of(world, 5, [&] { return position(world, ball).x - 3; }), amplitude, amplitude * 0.01F);
    }
}

TEST_P(Springs, DampedSpringRestsWhereHookeSays) {
    // From light damping to a creep, and far enough out for rounding to matter.
    for (const auto& [height, damping] : {std::pair{0.0F, 3.0F}, {0.0F, 50.0F}, {1000.0F, 10.0F}}) {
        World world = on_earth();
        const BodyId ball = add_ball(world, {0, height - 1, 0}, 2);
        add(world, Spring{.a = the_world,
                          .b = ball,
                          .point_a = {0, height, 0},
                          .rest_length = 1,
                          .stiffness = 40,
                          .damping = damping});
        EXPECT_TRUE(settles(world, ball, 20)) << damping;
        EXPECT_NEAR(height - position(world, ball).y, 1 + 2 * g / 40, height == 0 ? 0.001 : 0.005) << damping;
    }
}

TEST_P(Springs, OffCentreSpringTurnsItsBody) {
    World world = in_space();
    const BodyId ball = add_ball(world, {0, 0, 0}, 10);
    add(world, Spring{.a = ball, .b = the_world, .point_a = {0.5F, 0, 0}, .point_b = {0.5F, 2, 0}, .stiffness = 10});
    ok(world.step());
    const auto rate = static_cast<float>(GetParam());
    EXPECT_TRUE(near(velocity(world, ball) * rate, {0, 2, 0}, 1e-3F));
    EXPECT_TRUE(near(spin(world, ball) * rate, {0, 0, 10}, 1e-2F));
}

TEST_P(Springs, BungeeIsSlackUntilStretchedAndStopsTheFallWhereEnergySays) {
    World world = on_earth();
    const BodyId jumper = add_ball(world, {0, -1, 0}, 70);
    add(world, Spring{.a = the_world, .b = jumper, .rest_length = 10, .stiffness = 200, .bungee = true});
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, jumper).y, -g, 1e-3);
    const float sag = 70 * g / 200;
    const float lowest = 10 + sag + std::sqrt(sag * sag + 2 * sag * 9);
    EXPECT_NEAR(peak_of(world, 30, [&] { return -position(world, jumper).y; }), lowest, lowest * 0.01F);
}

TEST_P(Springs, AngularSpringHasTheClosedFormPeriodAndKeepsItsSwing) {
    World world = in_space();
    const BodyId ball = ok(world.create_body({.shape = Sphere{0.5F}, .rotation = turn(1, {0, 1, 0}), .mass = 10}));
    add(world, AngularSpring{.a = the_world, .b = ball, .stiffness = 9});
    const auto angle = [&] { return 2 * std::asin(ok(world.pose(ball)).rotation.y); };
    EXPECT_NEAR(period_of(world, 30, angle), 2 * pi / 3, 0.02);
    EXPECT_NEAR(peak_of(world, 5, angle), 1, 0.01);
}

TEST_P(Springs, AngularSpringBringsTwoBodiesToItsRestRotation) {
    World world = in_space();
    const glm::quat start = turn(0.7F, {1, 0, 0});
    const glm::quat rest = turn(2, {1, 2, 3});
    const BodyId a = ok(world.create_body({.shape = Sphere{}, .rotation = start, .mass = 10}));
    const BodyId b = add_ball(world, {3, 0, 0}, 10);
    add(world, AngularSpring{.a = a, .b = b, .rest_rotation = rest, .stiffness = 10, .damping = 4});
    run_for(world, 15);
    EXPECT_TRUE(asleep(world, a) && asleep(world, b));
    const glm::quat relative = glm::conjugate(ok(world.pose(a)).rotation) * ok(world.pose(b)).rotation;
    EXPECT_TRUE(near(relative * glm::vec3(1, 0, 0), rest * glm::vec3(1, 0, 0), 2e-3F));
    EXPECT_TRUE(near(relative * glm::vec3(0, 1, 0), rest * glm::vec3(0, 1, 0), 2e-3F));
}

TEST_P(Springs, OverStiffSpringsInAChainComeToRest) {
    World world = in_space();
    std::vector<BodyId> links;
    BodyOrWorld last = the_world;
    for (int i = 1; i <= 8; ++i) {
        links.push_back(add_ball(world, {static_cast<float>(2 * i) + (i % 2 == 0 ? 0.05F : -0.05F), 0, 0}));
        add(world, Spring{.a = last, .b = links.back(), .rest_length = 2, .stiffness = 1e9F, .damping = 1e9F});
        last = links.back();
    }
    run_for(world, 40);
    EXPECT_TRUE(near(position(world, links.back()), {16, 0, 0}, 0.01F));
    EXPECT_TRUE(asleep(world, links.back()));
}

TEST_P(Springs, OverStiffAngularSpringHoldsAThinRod) {
    World world = in_space();
    const BodyId rod = ok(world.create_body({.shape = Box{{1, 0.05F, 0.05F}}, .rotation = turn(0.3F, {1, 1, 1})}));
    add(world, AngularSpring{.a = the_world, .b = rod, .stiffness = 1e9F, .damping = 1e9F});
    EXPECT_TRUE(settles(world, rod, 30));
    EXPECT_TRUE(near(ok(world.pose(rod)).rotation * glm::vec3(1, 1, 0), {1, 1, 0}, 0.01F));
}

TEST(Spring, GoesWithEitherOfItsBodiesAndLetsTheOtherFall) {
    World world = make_world();
    const BodyId hook = ok(world.create_body({.motion = MotionType::Static}));
    const BodyId ball = add_ball(world, {0, -1, 0});
    const ForceId spring = add(world, Spring{.a = hook, .b = ball, .rest_length = 1, .damping = 10});
    ASSERT_TRUE(settles(world, ball, 10));
    ok(world.destroy_body(hook));
    EXPECT_FALSE(world.contains(spring));
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, ball).y, -g, 1e-3);
}

} // namespace
} // namespace sinew::test
