#include "arm.hpp"

#include <sinew/world_batch.hpp>

#include <array>
#include <deque>
#include <random>

namespace sinew::test {
namespace {

/// Copies of a world in which an arm can strike the floor.
struct Arms {
    static constexpr std::size_t count = 5;

    explicit Arms(int threads) {
        World& first = worlds.emplace_back(make_world());
        add_floor(first);
        arm = add_arm(first, JointType::ConeTwist, {1.5F, -1.5F, 0}, {.stiffness = 50, .damping = 5});
        start = ok(first.snapshot());
        while (worlds.size() < count) ok(worlds.emplace_back(make_world()).restore(start));
        std::vector<WorldOrScene> members;
        members.reserve(count);
        for (World& world : worlds) members.emplace_back(&world);
        batch = ok(WorldBatch::create(members, arm, ok(make_worker_pool(threads))));
    }

    static std::vector<float> random_values(unsigned seed) {
        std::mt19937 random(seed);
        std::vector<float> values(3 * count);
        for (float& value : values) value = static_cast<float>(random() % 2001) / 1000 - 1;
        return values;
    }

    /// Steps with random input, in which the worlds take turns to be reset.
    Readings run(unsigned first, unsigned end) {
        Readings readings(arm, count);
        for (unsigned step = first; step < end; ++step) {
            std::array<std::uint8_t, count> reset{};
            if (step % 7 == 6) reset[step % count] = 1;
            ok(batch->step({3, random_values(step), random_values(step + 99), reset, start}, readings.arrays()));
        }
        return readings;
    }

    std::deque<World> worlds;
    ArticulationDesc arm;
    Snapshot start;
    std::optional<WorldBatch> batch;
};

TEST(WorldBatches, GiveWhatEachWorldGivesAlone) {
    Arms arms(3);
    Readings together(arms.arm, Arms::count);
    const std::vector<float> targets = Arms::random_values(1);
    ok(arms.batch->step({.ticks = 40, .targets = targets}, together.arrays()));
    for (std::size_t i = 0; i < Arms::count; ++i) {
        World alone = make_world();
        ok(alone.restore(arms.start));
        ok(drive_articulation(alone, arms.arm, std::span(targets).subspan(3 * i, 3), {}));
        run_for(alone, 40.0 / 60);
        EXPECT_EQ(arms.worlds[i].hash(), alone.hash());
        EXPECT_EQ(together.loads[3 * i + 2], read(alone, arms.arm).loads[2]);
        EXPECT_EQ(together.bodies[body_row_size * i + 1], position(alone, arms.arm.bodies[0]).y);
    }
    EXPECT_NE(arms.worlds[0].hash(), arms.worlds[1].hash());
}

TEST(WorldBatches, DoNotDependOnTheThreads) {
    const Readings on_one = Arms(1).run(0, 30);
    for (const int threads : {2, 7}) EXPECT_TRUE(Arms(threads).run(0, 30) == on_one) << threads;
}

TEST(WorldBatches, RollBackAndAreRecorded) {
    Arms arms(2);
    ok(arms.worlds[1].start_recording());
    arms.run(0, 10);
    std::vector<Snapshot> saved;
    saved.reserve(Arms::count);
    for (World& world : arms.worlds) saved.push_back(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes()))));
    const auto go_on = [&] {
        ok(arms.batch->step({.ticks = 5})); // With the motors that the worlds have.
        return arms.run(10, 20);
    };
    const Readings first = go_on();
    for (std::size_t i = 0; i < Arms::count; ++i) ok(arms.worlds[i].restore(saved[i]));
    EXPECT_TRUE(go_on() == first);

    const Recording recording = ok(Recording::from_bytes(ok(ok(arms.worlds[1].stop_recording()).to_bytes())));
    const ReplayReport report = ok(replay(recording, on_tested_backend({.threads = 1})));
    EXPECT_FALSE(report.divergence);
    EXPECT_EQ(report.hash, arms.worlds[1].hash());
}

TEST(WorldBatches, ResetOnlyTheChosenWorldsToTheirOwnBodies) {
    Arms arms(2);
    Readings at_start(arms.arm, Arms::count);
    ok(arms.batch->step({.ticks = 0}, at_start.arrays()));
    at_start.bodies[3 * body_row_size + 8] = 0.25F;
    ok(arms.batch->step({.ticks = 10}));
    const std::array<std::uint8_t, Arms::count> reset{0, 0, 0, 1, 0};
    ok(arms.batch->step({.reset = reset, .start = arms.start, .start_bodies = at_start.bodies}));
    EXPECT_EQ(arms.worlds[2].tick_count(), 11);
    EXPECT_EQ(arms.worlds[3].tick_count(), 0);
    EXPECT_EQ(velocity(arms.worlds[3], arms.arm.bodies[0]), glm::vec3(0, 0.25F, 0));
}

TEST(WorldBatches, NameWhatIsWrong) {
    using enum ErrorCode;
    Arms arms(2);
    World* first = &arms.worlds[0];
    World other = make_world();
    Scene scene = ok(Scene::create({}, on_tested_backend({.threads = 1})));
    EXPECT_TRUE(fails(WorldBatch::create({}, {}), InvalidArgument, "at least one"));
    EXPECT_TRUE(fails(WorldBatch::create({WorldOrScene()}, {}), InvalidArgument, "null"));
    EXPECT_TRUE(fails(WorldBatch::create({first, first}, {}), InvalidArgument, "twice"));
    EXPECT_TRUE(fails(WorldBatch::create({first, &other}, arms.arm), InvalidHandle, "world 1"));
    EXPECT_TRUE(fails(WorldBatch::create({&scene.world()}, {}), InvalidArgument, "scene itself"));

    std::vector<float> targets = Arms::random_values(1);
    targets.back() = NAN;
    EXPECT_TRUE(fails(arms.batch->step({.targets = targets}), InvalidArgument, "targets[14]"));
    EXPECT_TRUE(fails(arms.batch->step({.reset = std::array<std::uint8_t, 5>{1}}), InvalidArgument, "no snapshot"));
    arms.worlds[4].set_tick_callback([](World&, double) {});
    EXPECT_TRUE(fails(arms.batch->step({}), InvalidState, "world 4 has a tick callback"));
    arms.worlds[4].set_tick_callback({});
    EXPECT_EQ(first->tick_count(), 0);

    arms.worlds[3].stop();
    arms.worlds[1].stop();
    EXPECT_TRUE(fails(arms.batch->step({}), InvalidState, "world 1"));
    EXPECT_EQ(arms.worlds[4].tick_count(), 1);
}

} // namespace
} // namespace sinew::test
