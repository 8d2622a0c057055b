#include "force_support.hpp"

namespace sinew::test {
namespace {

using Fields = AtRate;
INSTANTIATE_TEST_SUITE_P(Hz, Fields, rates, testing::PrintToStringParamName());

TEST_P(Fields, DirectionalFieldAcceleratesAllMassesAlikeAndAddsToGravity) {
    World world = on_earth();
    const std::array bodies{add_ball(world), add_ball(world, {0, 0, 5}, 500), ok(world.create_body({}))};
    add(world, DirectionalField{{2, 1, 0}});
    run_for(world, 1);
    for (const BodyId body : bodies) EXPECT_TRUE(near(velocity(world, body), {2, 1 - g, 0}, 1e-3F));
}

TEST_P(Fields, ConstantForceFollowsNewtonsSecondLaw) {
    World world = in_space();
    const BodyId ball = add_ball(world, {0, 0, 0}, 10);
    add(world, ConstantForce{.force = {20, 0, 0}, .torque = {0, 3, 0}});
    run_for(world, 1);
    EXPECT_TRUE(near(velocity(world, ball), {2, 0, 0}, 1e-3F));
    EXPECT_TRUE(near(spin(world, ball), {0, 3 / (0.4F * 10 * 0.25F), 0}, 1e-3F));
}

TEST_P(Fields, OrbitHasKeplersPeriodAndKeepsItsRadius) {
    World world = in_space();
    const float mu = 40 * 2 * 2;
    const BodyId moon = add_ball(world, {11, 2, 3}, 7, {0, 0, std::sqrt(mu / 10)});
    add(world, PointGravity{.center = {1, 2, 3}, .radius = 2, .acceleration = 40});
    const double kepler = 2 * pi * std::sqrt(1000 / mu);
    EXPECT_NEAR(period_of(world, 5 * kepler, [&] { return position(world, moon).z - 3; }), kepler, kepler * 0.002);
    EXPECT_NEAR(glm::distance(position(world, moon), {1, 2, 3}), 10, 0.1);
}

TEST_P(Fields, FallThroughAPlanetIsHarmonic) {
    World world = in_space();
    const BodyId ball = add_ball(world, {3, 0, 0});
    add(world, PointGravity{.radius = 4, .acceleration = 16});
    EXPECT_NEAR(period_of(world, 15, [&] { return position(world, ball).x; }), pi, pi * 0.002);
}

TEST_P(Fields, DragGivesTheClosedFormTerminalSpeed) {
    const float weight = 2 * g;
    const std::vector<std::pair<Drag, float>> cases{
        {{.linear = 4}, weight / 4},
        {{.linear = 50}, weight / 50},
        {{.quadratic = 0.5F}, std::sqrt(weight / 0.5F)},
        {{.linear = 1, .quadratic = 0.5F}, std::sqrt(1 + 2 * weight) - 1},
    };
    for (const auto& [drag, speed] : cases) {
        World world = on_earth();
        const BodyId ball = add_ball(world, {0, 0, 0}, 2);
        add(world, drag);
        run_for(world, 6);
        EXPECT_TRUE(near(velocity(world, ball), {0, -speed, 0}, speed * 0.001F));
    }
}

TEST_P(Fields, AngularDragGivesTheClosedFormTerminalSpin) {
    World world = in_space();
    const BodyId ball = add_ball(world, {0, 0, 0}, 10);
    add(world, ConstantForce{.torque = {0, 0, 6}});
    add(world, Drag{.angular = 2});
    run_for(world, 6);
    EXPECT_TRUE(near(spin(world, ball), {0, 0, 3}, 0.003F));
}

TEST_P(Fields, OverwhelmingDragStopsABodyAndNeverTurnsItRound) {
    World world = in_space();
    const BodyId rod = ok(world.create_body(
        {.shape = Box{{2, 0.02F, 0.02F}}, .linear_velocity = {50, 0, 0}, .angular_velocity = {9, 9, 9}}));
    add(world, Drag{.linear = 1e6F, .quadratic = 1e6F, .angular = 1e6F});
    ok(world.step());
    EXPECT_TRUE(near(velocity(world, rod), {0, 0, 0}, 1e-3F));
    run_for(world, 0.2);
    EXPECT_TRUE(near(spin(world, rod), {0, 0, 0}, 1e-3F));
}

TEST_P(Fields, StillAirGivesTheTerminalSpeedOfTheDragEquation) {
    World world = on_earth();
    const BodyId ball = add_ball(world);
    add(world, Wind{.drag_coefficient = 0.47F});
    run_for(world, 6);
    const float speed = std::sqrt(2 * g / (1.225F * 0.47F * pi * 0.25F));
    EXPECT_NEAR(velocity(world, ball).y, -speed, speed * 0.001F);
}

TEST(Wind, PushesOnTheAreaThatABodyShowsIt) {
    const Box plate{{0.1F, 2, 3}};
    const std::vector<std::pair<BodyDesc, float>> cases{
        {{.shape = plate}, 6},
        {{.shape = plate, .rotation = turn(pi / 2, {0, 1, 0})}, 0.2F},
        {{.shape = Box{}, .rotation = turn(pi / 4, {0, 1, 0})}, std::sqrt(2.0F)},
        {{.shape = Shape(Sphere{1}).scaled({5, 2, 3})}, pi * 6},
        {{.shape = Capsule{0.5F, 2}}, 2 + pi / 4},
        {{.shape = Cylinder{0.5F, 2}, .rotation = turn(pi / 2, {0, 0, 1})}, pi / 4},
        {{.shape = Cylinder{1, 3, 0}}, 3},
        {{.shape = ConvexHull{{{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}}}}, 3},
        {{.shape = Compound{{{.shape = Box{}}, {.shape = Box{}, .position = {0, 2, 0}}}}}, 2},
    };
    for (const auto& [desc, area] : cases) {
        World world = make_weightless_world();
        const BodyId body = ok(world.create_body(desc));
        add(world, Wind{.velocity = {10, 0, 0}});
        ok(world.step());
        const float force = 1.225F * area * 100 / 2;
        EXPECT_TRUE(
            near(velocity(world, body) * ok(world.mass_properties(body)).mass * 60.0F, {force, 0, 0}, force * 0.001F));
    }
}

/// The air's velocity on each tick, as shown by a speck that it carries along at once.
std::vector<glm::vec3> gusts(std::uint32_t seed) {
    World world = make_weightless_world();
    const BodyId speck = add_ball(world, {0, 0, 0}, 1e-5F);
    add(world, Wind{.velocity = {8, 0, 0}, .turbulence = 3, .seed = seed});
    std::vector<glm::vec3> air;
    for (int tick = 0; tick < 6000; ++tick) {
        ok(world.step());
        air.push_back(velocity(world, speck));
    }
    return air;
}

TEST(Wind, TurbulenceFollowsItsSeed) {
    EXPECT_TRUE(gusts(7) == gusts(7));
    EXPECT_FALSE(gusts(7) == gusts(8));
}

TEST(Wind, GustsAreBoundedSmoothAndAverageOut) {
    const std::vector<glm::vec3> air = gusts(1);
    glm::vec3 sum(0);
    float strongest = 0;
    float sharpest = 0;
    for (std::size_t i = 1; i < air.size(); ++i) {
        const glm::vec3 gust = air[i] - glm::vec3(8, 0, 0);
        sum += gust;
        strongest = std::max({strongest, std::abs(gust.x), std::abs(gust.y), std::abs(gust.z)});
        sharpest = std::max(sharpest, glm::distance(air[i], air[i - 1]));
    }
    EXPECT_LE(strongest, 3.001F);
    EXPECT_GT(strongest, 1.5F);
    EXPECT_LT(sharpest, 0.5F);
    EXPECT_TRUE(near(sum / static_cast<float>(air.size()), {0, 0, 0}, 0.6F));
}

TEST_P(Fields, ExplosionGivesItsImpulseOnceAndIsThenGone) {
    World world = in_space();
    const BodyId close = add_ball(world, {11, 0, 0}, 2);
    const BodyId far = add_ball(world, {10, 0, -4}, 2);
    const BodyId outside = add_ball(world, {10, 5.2F, 0}, 2);
    for (const BodyId body : {close, far, outside}) ok(world.put_to_sleep(body));
    const ForceId blast = add(world, Explosion{.center = {10, 0, 0}, .radius = 5, .impulse = 10});
    run_for(world, 0.2);
    EXPECT_TRUE(near(velocity(world, close), {4, 0, 0}, 1e-4F));
    EXPECT_TRUE(near(velocity(world, far), {0, 0, -1}, 1e-4F));
    EXPECT_TRUE(asleep(world, outside));
    EXPECT_FALSE(world.contains(blast));
}

TEST_P(Fields, ImplosionPullsInwards) {
    World world = in_space();
    const BodyId ball = add_ball(world, {0, 3, 0});
    add(world, Explosion{.radius = 6, .impulse = -10});
    ok(world.step());
    EXPECT_TRUE(near(velocity(world, ball), {0, -5, 0}, 1e-4F));
}

TEST_P(Fields, LastingExplosionSpreadsTheSameImpulse) {
    World world = in_space();
    const BodyId heavy = add_ball(world, {2, 0, 0}, 1e4F);
    const ForceId blast = add(world, Explosion{.radius = 4, .impulse = 200, .duration = 0.41F});
    run_for(world, 0.2);
    EXPECT_NEAR(velocity(world, heavy).x * 1e4F, 100 * 0.2F / 0.41F, 0.2F);
    ok(world.set_force_strength(blast, 1));
    run_for(world, 0.3);
    EXPECT_NEAR(velocity(world, heavy).x * 1e4F, 100, 0.2F);
    EXPECT_FALSE(world.contains(blast));
}

TEST(Explosion, WorksAtEveryScaleAndThrowsABodyAtItsCentreUpwards) {
    for (const float radius : {1e-6F, 0.25F, 3.0F, 1e4F, 1e9F}) {
        World world = make_weightless_world();
        const BodyId ball = add_ball(world);
        add(world, Explosion{.radius = radius, .impulse = 3});
        ok(world.step());
        EXPECT_TRUE(near(velocity(world, ball), {0, 3, 0}, 1e-4F)) << radius;
    }
}

TEST_P(Fields, VortexSwirlsPullsAndLifts) {
    World world = in_space();
    const BodyId inside = add_ball(world, {2, 30, 0}, 3);
    const BodyId outside = add_ball(world, {0, 0, 4.1F});
    add(world, Vortex{.axis = {0, 2, 0}, .radius = 4, .swirl = 10, .pull = 4, .lift = 6});
    ok(world.step());
    EXPECT_TRUE(near(velocity(world, inside) * static_cast<float>(GetParam()), {-2, 3, -5}, 1e-3F));
    EXPECT_EQ(velocity(world, outside), glm::vec3(0));
}

TEST_P(Fields, PresetsHaveOneGravity) {
    World world = on_earth();
    const BodyId ball = add_ball(world);
    using enum Environment;
    for (const auto& [environment, falls] : {std::pair{Earth, 9.81F}, {Earth, 9.81F}, {Moon, 1.62F}, {Space, 0.0F}}) {
        ok(world.set_environment(Underwater));
        ok(world.set_environment(Windy));
        EXPECT_EQ(world.forces().size(), 1U);
        EXPECT_FALSE(ok(world.set_environment(environment)));
        ok(world.set_linear_velocity(ball, {0, 0, 0}));
        run_for(world, 1);
        EXPECT_TRUE(near(velocity(world, ball), {0, -falls, 0}, 1e-3F));
    }
}

TEST(Presets, UnderwaterLiftsWoodSinksStoneAndHasNoSurface) {
    World world = make_world();
    const auto cube = [&](float x, float density) {
        return ok(
            world.create_body({.shape = Box{}, .position = {x, 500, 0}, .material = Material{.density = density}}));
    };
    const std::array bodies{cube(0, 600), cube(3, 1000), cube(6, 2500)};
    EXPECT_TRUE(world.contains(ok(world.set_environment(Environment::Underwater))));
    ok(world.step());
    EXPECT_NEAR(velocity(world, bodies[0]).y * 60, g * 400 / 600, 1e-3);
    EXPECT_NEAR(velocity(world, bodies[1]).y * 60, 0, 1e-3);
    EXPECT_NEAR(velocity(world, bodies[2]).y * 60, -g * 1500 / 2500, 1e-3);
}

TEST(Presets, WindyCarriesALightBodyAlongXAndKeepsOtherGenerators) {
    World world = make_world();
    const BodyId leaf = add_ball(world, {0, 0, 0}, 0.05F);
    const ForceId own = add(world, Drag{});
    ok(world.set_environment(Environment::Windy));
    run_for(world, 30);
    EXPECT_NEAR(position(world, leaf).x / 30, 8, 1.5);
    EXPECT_EQ(world.physics_settings().gravity, glm::vec3(0, -g, 0));
    EXPECT_TRUE(world.contains(own));
}

} // namespace
} // namespace sinew::test
