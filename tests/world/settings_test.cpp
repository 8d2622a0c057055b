#include "solids.hpp"

namespace sinew::test {
namespace {

/// The parameter says whether the settings come only once the bodies exist.
class Physics : public testing::TestWithParam<bool> {
protected:
    /// Runs the bodies for that long over a floor, and returns the state of the last.
    static BodyState after(double seconds, const PhysicsSettings& settings, const std::vector<BodyDesc>& bodies) {
        World world = make_world({.threads = 1, .physics = GetParam() ? PhysicsSettings{} : settings});
        add_floor(world);
        BodyId last;
        for (const BodyDesc& desc : bodies) last = ok(world.create_body(desc));
        ok(world.set_physics_settings(settings));
        run_for(world, seconds);
        return ok(world.body_state(last));
    }

    static BodyDesc ball_at(float height, glm::vec3 velocity = {0, 0, 0}) {
        return {.shape = Sphere{}, .position = {0, height, 0}, .linear_velocity = velocity};
    }
};

INSTANTIATE_TEST_SUITE_P(, Physics, testing::Bool());

TEST_P(Physics, Gravity) {
    EXPECT_TRUE(near(after(1, {.gravity = {1, 2, 3}}, {{}}).linear_velocity, {1, 2, 3}, 1e-4F));
}

TEST_P(Physics, VelocityIterationsHoldUpAHeavyLoad) {
    std::vector stack{ball_at(0.5F), ball_at(1.5F)};
    stack[0].mass = 1;
    stack[1].mass = 20;
    // Each iteration passes 1/21 of what is left of the load's speed to the floor.
    EXPECT_LT(after(tick, {.velocity_iterations = 2}, stack).linear_velocity.y, -0.8F * g * tick);
    EXPECT_NEAR(after(tick, {.velocity_iterations = 255}, stack).linear_velocity.y, 0, 1e-4);
}

TEST_P(Physics, PositionIterationsPushBodiesApart) {
    // The springs of substep add up to 5 cm/s.
    const double sprung = on_jolt() ? 0 : 0.05 * tick;
    EXPECT_NEAR(after(tick, {.position_iterations = 0}, {ball_at(0.4F)}).pose.position.y, 0.4, 1e-4 + sprung);
    EXPECT_NEAR(after(tick, {.position_iterations = 100}, {ball_at(0.4F)}).pose.position.y, 0.495, 1e-3 + sprung);
}

TEST_P(Physics, PenetrationSlop) {
    if (!on_jolt()) GTEST_SKIP() << "only jolt leaves bodies that deep";
    EXPECT_NEAR(after(1, {.penetration_slop = 0.05F}, {ball_at(0.4F)}).pose.position.y, 0.45, 1e-3);
}

TEST_P(Physics, ContactMarginCatchesABodyBeforeItSinksIn) {
    const BodyDesc falling = ball_at(0.6F, {0, -18, 0});
    EXPECT_NEAR(after(tick, {.gravity = {0, 0, 0}}, {falling}).pose.position.y, 0.3, 1e-3);
    EXPECT_GT(after(tick, {.gravity = {0, 0, 0}, .contact_margin = 0.2F}, {falling}).pose.position.y, 0.499);
}

TEST_P(Physics, MinBounceSpeed) {
    const BodyDesc falling = ball_at(1, {0, -2, 0});
    EXPECT_NEAR(after(0.5, {.gravity = {0, 0, 0}, .min_bounce_speed = 1.9F}, {falling}).linear_velocity.y, 0.6, 1e-3);
    EXPECT_NEAR(after(0.5, {.gravity = {0, 0, 0}, .min_bounce_speed = 2.1F}, {falling}).linear_velocity.y, 0, 1e-3);
}

TEST_P(Physics, SlipSpeedChoosesTheFriction) {
    const BodyDesc sliding{.shape = Box{{2, 0.2F, 2}}, .position = {0, 0.1F, 0}, .linear_velocity = {5, 0, 0}};
    EXPECT_NEAR(after(0.5, {}, {sliding}).linear_velocity.x, 5 - 0.4 * g / 2, 0.03);
    EXPECT_NEAR(after(0.5, {.slip_speed = 10}, {sliding}).linear_velocity.x, 5 - 0.6 * g / 2, 0.03);
}

TEST_P(Physics, SpeedLimits) {
    EXPECT_NEAR(after(1, {.max_linear_speed = 3}, {{}}).linear_velocity.y, -3, 1e-4);
    EXPECT_NEAR(after(1, {.gravity = {0, -1000, 0}, .max_linear_speed = 2000}, {{}}).linear_velocity.y, -1000, 0.01);
    EXPECT_NEAR(after(1, {.max_angular_speed = 2}, {ball_at(0.5F, {20, 0, 0})}).angular_velocity.z, -2, 0.4);
    const BodyDesc lift{.motion = kinematic, .linear_velocity = {9, 0, 0}};
    EXPECT_NEAR(after(1, {.max_linear_speed = 3}, {lift}).pose.position.x, 9, 1e-3);
}

TEST_P(Physics, Sleep) {
    EXPECT_FALSE(after(0.4, {}, {ball_at(0.5F)}).asleep);
    EXPECT_TRUE(after(0.6, {}, {ball_at(0.5F)}).asleep);
    EXPECT_FALSE(after(2, {.allow_sleep = false}, {ball_at(0.5F)}).asleep);
    EXPECT_FALSE(after(1.9, {.sleep_delay = 2}, {ball_at(0.5F)}).asleep);
    EXPECT_TRUE(after(2.1, {.sleep_delay = 2}, {ball_at(0.5F)}).asleep);
    const BodyDesc drifting{.linear_velocity = {0.2F, 0, 0}, .gravity_factor = 0};
    EXPECT_FALSE(after(1, {}, {drifting}).asleep);
    EXPECT_TRUE(after(1, {.sleep_speed = 0.3F}, {drifting}).asleep);
}

TEST(Settings, OnlyARealChangeWakesBodies) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.asleep = true}));
    ok(world.set_physics_settings({}));
    EXPECT_TRUE(asleep(world, body));
    ok(world.set_physics_settings({.gravity = {0, 1, 0}}));
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, body).y, 1, 1e-5);
}

TEST(Settings, BadOnesAreRefusedByName) {
    const std::vector<std::pair<PhysicsSettings, const char*>> cases{
        {{.gravity = {0, infinity, 0}}, "gravity"},
        {{.velocity_iterations = 1}, "velocity_iterations"},
        {{.position_iterations = 256}, "position_iterations"},
        {{.penetration_slop = -1}, "penetration_slop"},
        {{.contact_margin = -1}, "contact_margin"},
        {{.min_bounce_speed = -1}, "min_bounce_speed"},
        {{.slip_speed = std::nanf("")}, "slip_speed"},
        {{.max_linear_speed = 0}, "max_linear_speed"},
        {{.max_angular_speed = 0}, "max_angular_speed"},
        {{.sleep_speed = 0}, "sleep_speed"},
        {{.sleep_delay = 0}, "sleep_delay"},
    };
    World world = make_world();
    for (const auto& [settings, name] : cases) {
        EXPECT_TRUE(fails(World::create({.physics = settings}), ErrorCode::InvalidArgument, name));
        EXPECT_TRUE(fails(world.set_physics_settings(settings), ErrorCode::InvalidArgument, name));
    }
    EXPECT_TRUE(world.physics_settings() == PhysicsSettings{});
}

TEST(Settings, ForEventsActFromCreation) {
    World world = make_world({.threads = 1, .events = {.persist = true, .max_events = 2}});
    add_floor(world);
    for (int i = 0; i < 3; ++i) ok(world.create_body({.shape = Sphere{}, .position = {2 * i, 0.5F, 0}}));
    run_for(world, 0.1);
    EXPECT_EQ(std::ranges::count(world.events(), EventType::ContactPersist, &Event::type), 2);
    EXPECT_EQ(world.dropped_event_count(), 1);
}

TEST(ErrorSink, IsNotToldOfItsOwnFailedCalls) {
    World world = make_world();
    int heard = 0;
    world.set_error_sink([&](const Error&) { heard += world.pose({}) ? 0 : 1; });
    EXPECT_FALSE(world.wake({}) || world.wake({}));
    EXPECT_EQ(heard, 2);
}

TEST(ErrorSink, HearsEachErrorOnceWithTheCallsName) {
    std::vector<std::string> heard;
    const ErrorSink sink = [&](const Error& error) { heard.push_back(error.operation); };
    EXPECT_FALSE(World::create({.threads = -1, .error_sink = sink}));
    World world = make_world({.threads = 1, .error_sink = sink});
    EXPECT_FALSE(world.set_mass({}, 1));
    EXPECT_FALSE(world.pose({}));
    EXPECT_FALSE(world.step(-1));
    world.set_error_sink({});
    EXPECT_FALSE(world.update(-1));
    EXPECT_EQ(heard, (std::vector<std::string>{"World::create", "set_mass", "pose", "step"}));
}

TEST(Statistics, CountBodiesPairsAndTicks) {
    World world = make_world();
    add_floor(world);
    ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
    ok(world.create_body({}));
    EXPECT_EQ(world.statistics().bodies, 3);
    ok(world.step());
    EXPECT_EQ(world.statistics().awake_bodies, 2);
    run_for(world, 1);
    const Statistics statistics = world.statistics();
    EXPECT_EQ(statistics.ticks, 61);
    EXPECT_EQ(statistics.awake_bodies, 1);
    EXPECT_EQ(statistics.touching_pairs, 1);
    const TickTimes& t = statistics.seconds;
    EXPECT_GT(t.solve, 0);
    EXPECT_NEAR(t.callback + t.prepare + t.forces + t.characters + t.solve + t.read_back + t.events, t.total, 1e-9);
}

} // namespace
} // namespace sinew::test
