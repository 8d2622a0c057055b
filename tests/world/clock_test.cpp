#include "solids.hpp"

#include <random>

namespace sinew::test {
namespace {

constexpr double frame = 1.0 / 60;

/// Covers 1 m in a tick.
BodyId add_runner(World& world) {
    return ok(world.create_body({.linear_velocity = {60, 0, 0}, .gravity_factor = 0}));
}

float drawn_x(const World& world, BodyId body) {
    return ok(world.interpolated_pose(body)).position.x;
}

TEST(Clock, RunsWholeTicksForFloatsAndDoubles) {
    for (const double fixed_dt : {frame, double{tick}}) {
        World world = make_world({.threads = 1, .clock = {.fixed_dt = fixed_dt}});
        for (const double seconds : {0.05, double{0.05F}}) EXPECT_EQ(ok(world.update(seconds)), 3);
        for (const double seconds : {frame, double{tick}}) {
            for (int call = 0; call < 600; ++call) ASSERT_EQ(ok(world.update(seconds)), 1) << call;
        }
        EXPECT_EQ(world.tick_count(), 1206);
        EXPECT_NEAR(world.time(), 20.1, 1e-5);
        EXPECT_EQ(world.dropped_tick_count(), 0);
    }
}

TEST(Clock, ShortFramesAddUp) {
    for (const int rate : {90, 120, 144, 1000}) {
        World world = make_world();
        for (int call = 0; call < rate * 2; ++call) ok(world.update(1.0F / static_cast<float>(rate)));
        EXPECT_EQ(world.tick_count(), 120) << rate;
    }
}

TEST(Clock, DropsWholeTicksAndKeepsTheFraction) {
    World world = make_world();
    EXPECT_EQ(ok(world.update(frame / 4)), 0);
    EXPECT_EQ(ok(world.update(5)), 4);
    EXPECT_EQ(world.dropped_tick_count(), 15 - 4);
    EXPECT_NEAR(world.interpolation_fraction(), 0.25, 1e-6);
    EXPECT_EQ(ok(world.update(frame)), 1);
}

TEST(Clock, EachSettingActsAtCreationAndLater) {
    const auto ticks = [](const ClockSettings& settings, double seconds) {
        World first = make_world({.threads = 1, .clock = settings});
        World second = make_world();
        ok(second.set_clock_settings(settings));
        const int count = ok(first.update(seconds));
        EXPECT_EQ(ok(second.update(seconds)), count);
        EXPECT_NEAR(second.time(), count * settings.fixed_dt, 1e-12);
        return count;
    };
    EXPECT_EQ(ticks({.fixed_dt = 0.1}, 0.2), 2);
    EXPECT_EQ(ticks({.max_frame_time = 2 * frame}, 1), 2);
    EXPECT_EQ(ticks({.max_steps = 9}, 1), 9);
    EXPECT_EQ(ticks({.max_steps = 100}, 1), 15);
}

TEST(Clock, ANewTickLengthKeepsTheWaitingSeconds) {
    World world = make_world({.threads = 1, .clock = {.fixed_dt = 0.1}});
    ok(world.update(0.15));
    ok(world.set_clock_settings({.fixed_dt = 0.02}));
    EXPECT_EQ(ok(world.update(0.01)), 3);
    EXPECT_NEAR(world.time(), 0.16, 1e-12);
}

TEST(Clock, CollisionStepsDivideTheTick) {
    if (!on_jolt()) GTEST_SKIP() << "it counts the steps by how they are integrated";
    // From rest, n equal steps fall g t^2 (n + 1) / 2n.
    const auto expect_steps = [](int steps, const ClockSettings& clock, const std::function<Result<>(World&)>& run) {
        World world = make_world({.threads = 1, .clock = clock});
        const BodyId body = ok(world.create_body({}));
        ok(run(world));
        const double share = -position(world, body).y / (g * world.time() * world.time());
        EXPECT_NEAR(share, (steps + 1.0) / (2 * steps), 1e-5) << steps;
    };
    expect_steps(1, {}, [](World& world) { return world.step(tick); });
    expect_steps(1, {}, [](World& world) { return world.step(0.001); });
    expect_steps(2, {}, [](World& world) { return world.step(0.017); });
    expect_steps(3, {}, [](World& world) { return world.step(0.05F); });
    expect_steps(64, {}, [](World& world) { return world.step(2); });
    expect_steps(5, {}, [](World& world) { return world.step(frame, 5); });
    expect_steps(7, {.collision_steps = 7}, [](World& world) { return world.step(); });
    expect_steps(7, {.collision_steps = 7}, [](World& world) { return world.update(frame).transform([](int) {}); });
}

TEST(Clock, VeryShortTicksBetweenOrdinaryOnesLeaveAStackStanding) {
    for (const double brief : {1e-3, 1e-5, 1e-9}) {
        World world = make_world({.threads = 1, .physics = {.allow_sleep = false}});
        add_floor(world);
        BodyId top;
        for (int i = 0; i < 5; ++i) top = ok(world.create_body({.shape = Box{}, .position = {0, 0.5 + i, 0}}));
        for (int tick = 0; tick < 200; ++tick) ok(world.step(tick % 2 == 0 ? 1.0 / 60 : brief));
        EXPECT_TRUE(near(position(world, top), {0, 4.5F, 0}, 0.05F)) << brief;
    }
}

TEST(Clock, RefusesBadTimes) {
    World world = make_world();
    constexpr ErrorCode bad = ErrorCode::InvalidArgument;
    for (const double seconds : {-1.0, std::nan(""), HUGE_VAL}) {
        EXPECT_TRUE(fails(world.update(seconds), bad, "frame_seconds"));
        EXPECT_TRUE(fails(world.step(seconds), bad, "dt"));
        EXPECT_TRUE(fails(world.set_clock_settings({.fixed_dt = seconds}), bad, "fixed_dt"));
        EXPECT_TRUE(fails(World::create({.clock = {.max_frame_time = seconds}}), bad, "max_frame_time"));
    }
    EXPECT_TRUE(fails(world.step(0), bad, "dt"));
    for (const int steps : {0, 65}) {
        EXPECT_TRUE(fails(world.step(frame, steps), bad, "collision_steps"));
        EXPECT_TRUE(fails(world.set_clock_settings({.collision_steps = steps}), bad, "collision_steps"));
    }
    EXPECT_TRUE(fails(world.set_clock_settings({.max_steps = 0}), bad, "max_steps"));
    EXPECT_EQ(ok(world.update(0)), 0);
    EXPECT_EQ(world.tick_count(), 0);
}

TEST(Clock, TheStateAtATickIsTheSameForAnyFrameTimes) {
    const auto hashes = [](double longest_frame) {
        World world = make_world();
        add_floor(world);
        for (int i = 0; i < 8; ++i)
            ok(world.create_body({.shape = Box{}, .position = glm::vec3(0.3F, 1.2F, 0) * float(i + 1)}));
        std::vector<std::uint64_t> seen;
        world.set_tick_callback([&](World& self, double) { seen.push_back(self.hash()); });
        std::mt19937 random(2);
        while (seen.size() < 120) ok(world.update(std::uniform_real_distribution(0.0, longest_frame)(random)));
        seen.resize(120);
        return seen;
    };
    const auto quick = hashes(0.005);
    EXPECT_NE(quick.front(), quick.back());
    EXPECT_EQ(hashes(0.04), quick);
    EXPECT_EQ(hashes(0.5), quick);
}

TEST(Interpolation, BlendsTheLastTwoTicks) {
    World world = make_world();
    const BodyId body = add_runner(world);
    ok(world.set_angular_velocity(body, {0, 60, 0}));
    ok(world.update(2.25 * frame));
    EXPECT_NEAR(world.previous_poses()[body.index()].position.x, 1, 1e-5);
    EXPECT_NEAR(world.poses()[body.index()].position.x, 2, 1e-5);
    EXPECT_NEAR(drawn_x(world, body), 1.25, 1e-5);
    const glm::vec3 x(1, 0, 0);
    EXPECT_TRUE(near(ok(world.interpolated_pose(body)).rotation * x, turn(1.25F, {0, 1, 0}) * x, 1e-5F));
    ok(world.update(0.5 * frame));
    EXPECT_NEAR(drawn_x(world, body), 1.75, 1e-5);
    ok(world.step());
    EXPECT_NEAR(drawn_x(world, body), 3, 1e-5);
}

TEST(Interpolation, NewTeleportedAndHaltedBodiesDoNotStreak) {
    World world = make_world();
    const BodyId teleported = add_runner(world);
    const BodyId halted = add_runner(world);
    const BodyId gone = add_runner(world);
    ok(world.update(1.5 * frame));
    ok(world.destroy_body(gone));
    const BodyId fresh = ok(world.create_body({.position = {-50, 0, 0}}));
    ok(world.set_pose(teleported, {{100, 0, 0}}));
    ok(world.set_motion(halted, fixed));
    EXPECT_EQ(drawn_x(world, fresh), -50);
    EXPECT_EQ(drawn_x(world, teleported), 100);
    ok(world.update(frame));
    EXPECT_EQ(drawn_x(world, fresh), -50);
    EXPECT_NEAR(drawn_x(world, teleported), 100.5, 1e-4);
    EXPECT_NEAR(drawn_x(world, halted), 1, 1e-5);
}

TEST(RunState, PausesStepsStopsAndResumes) {
    World world = make_world();
    EXPECT_EQ(world.run_state(), RunState::Running);
    ok(world.update(frame / 2));
    world.pause();
    EXPECT_EQ(world.run_state(), RunState::Paused);
    EXPECT_EQ(ok(world.update(1)), 0);
    ok(world.step());
    EXPECT_EQ(world.tick_count(), 1);
    EXPECT_EQ(world.run_state(), RunState::Paused);
    world.resume();
    EXPECT_EQ(ok(world.update(frame / 2)), 1);

    ok(world.update(frame / 2));
    world.stop();
    EXPECT_EQ(ok(world.update(1)), 0);
    EXPECT_TRUE(fails(world.step(), ErrorCode::InvalidState, "stopped"));
    world.resume();
    EXPECT_EQ(ok(world.update(frame / 2)), 0);
}

TEST(TickCallback, RunsBeforeEachTickAndCannotStep) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.mass = 2}));
    std::vector<std::uint64_t> ticks;
    world.set_tick_callback([&](World& self, double dt) {
        EXPECT_EQ(dt, frame);
        ticks.push_back(self.tick_count());
        ok(self.add_force(body, {0, 2 * g, 0}));
        EXPECT_TRUE(fails(self.step(), ErrorCode::InvalidState, "middle of a tick"));
        EXPECT_TRUE(fails(self.update(1), ErrorCode::InvalidState, "middle of a tick"));
    });
    ok(world.update(0.05));
    EXPECT_EQ(ticks, (std::vector<std::uint64_t>{0, 1, 2}));
    EXPECT_NEAR(velocity(world, body).y, 0, 1e-6);
}

TEST(TickCallback, MayPauseAndRemoveItself) {
    World world = make_world();
    world.set_tick_callback([](World& self, double) {
        self.set_tick_callback({});
        self.pause();
    });
    EXPECT_EQ(ok(world.update(0.05)), 1);
    world.resume();
    EXPECT_EQ(ok(world.update(0)), 2);
}

TEST(TickCallback, ThatThrowsLeavesTheWorldUsable) {
    World world = make_world();
    world.set_tick_callback([](World&, double) { throw std::logic_error("from the game"); });
    EXPECT_THROW(world.update(frame), std::logic_error);
    world.set_tick_callback({});
    EXPECT_EQ(ok(world.update(frame)), 1);
}

TEST(KinematicTarget, IsSpreadOverTheFrameAndThenTheBodyStops) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.shape = Box{}, .motion = kinematic}));
    std::vector<float> path;
    world.set_tick_callback([&](World& self, double) { path.push_back(position(self, body).x); });
    ok(world.move_kinematic(body, {{3, 0, 0}, turn(0.3F, {0, 1, 0})}));
    ok(world.update(0.05));
    EXPECT_TRUE(near(velocity(world, body), {60, 0, 0}, 1e-3F));
    EXPECT_TRUE(near(spin(world, body), {0, 6, 0}, 1e-3F));
    ok(world.update(0.05));
    for (std::size_t i = 0; i < 6; ++i) EXPECT_NEAR(path.at(i), std::min(float(i), 3.0F), 1e-5);
    EXPECT_TRUE(near(velocity(world, body) + spin(world, body), {0, 0, 0}, 0));
}

TEST(KinematicTarget, WaitsForATickAndFromTheCallbackTakesOne) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.shape = moved(Box{}, {2, 0, 0}), .motion = kinematic}));
    ok(world.move_kinematic(body, {{1, 0, 0}, turn(1, {0, 0, 1})}));
    EXPECT_EQ(ok(world.update(frame / 2)), 0);
    ok(world.update(frame / 2));
    EXPECT_TRUE(near(position(world, body), {1, 0, 0}, 1e-5F));
    world.set_tick_callback([&](World& self, double) {
        EXPECT_NEAR(position(self, body).x, float(self.tick_count()), 1e-4);
        ok(self.move_kinematic(body, {{self.tick_count() + 1, 0, 0}}));
    });
    EXPECT_EQ(ok(world.update(0.05)), 3);
}

TEST(KinematicTarget, IsCancelledByATeleportAndNeedsAKinematicBody) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.motion = kinematic}));
    ok(world.move_kinematic(body, {{1, 0, 0}}));
    ok(world.step());
    ok(world.move_kinematic(body, {{2, 0, 0}}));
    ok(world.set_pose(body, {{0, 7, 0}}));
    ok(world.step());
    EXPECT_TRUE(near(position(world, body), {0, 7, 0}, 0));
    EXPECT_TRUE(fails(world.move_kinematic(add_runner(world), {}), ErrorCode::InvalidState, "make it kinematic"));
}

} // namespace
} // namespace sinew::test
