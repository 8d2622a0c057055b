#include "random_calls.hpp"
#include "rollback_support.hpp"

#include <cstdlib>
#include <random>

namespace sinew::test {
namespace {

constexpr std::uint64_t ticks = 120;

/// Set SINEW_SEEDS for a longer search.
int seed_count() {
    const char* wanted = std::getenv("SINEW_SEEDS");
    return wanted == nullptr ? 8 : std::stoi(wanted);
}

World make_test_world(int threads, bool with_ids = false) {
    World world = make_world({.threads = threads, .max_game_id = with_ids ? std::uint32_t{random_game_ids} : 0});
    define_functions(world);
    return world;
}

/// Calls come before the snapshots of a tick, after them, and from the tick callback.
struct Script {
    std::uint64_t seed;
    std::function<void()> between{}; ///< Runs after each call.

    void before(World& world) const { make_random_calls(world, seed * 4096 + world.tick_count() * 3, between); }
    void finish_tick(World& world) const {
        const std::uint64_t now = seed * 4096 + world.tick_count() * 3;
        if (now % 2 == 0) make_random_calls(world, now + 1, between);
        world.set_tick_callback([now, after_each = between](World& ticking, double) {
            if (now % 5 == 0) make_random_calls(ticking, now + 2, after_each);
        });
        ok(world.step());
    }
};

std::string outcome_and_answers(const World& world) {
    return outcome(world) + ask_random_queries(world, world.tick_count());
}

class RandomRollback : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(, RandomRollback, testing::Range(0, seed_count()));

TEST_P(RandomRollback, EveryWayBackOrForthHasTheSameFuture) {
    const Script script{static_cast<std::uint64_t>(GetParam())};
    World world = make_test_world(1, GetParam() % 2 == 1);
    populate(world, script.seed);
    const Snapshot start = through_bytes(ok(world.snapshot()));
    std::vector<std::string> expected;
    while (world.tick_count() < ticks) {
        script.before(world);
        script.finish_tick(world);
        expected.push_back(outcome_and_answers(world));
    }

    world = make_test_world(1 + GetParam() % 3);
    ok(world.restore(start));
    ok(world.start_recording());
    std::mt19937_64 random(script.seed);
    std::vector<Snapshot> saved;
    SnapshotRing ring(5);
    for (int detours = 0; world.tick_count() < ticks;) {
        script.before(world);
        ok(ring.save(world));
        if (random() % 6 == 0) saved.push_back(ok(world.snapshot()));
        if (random() % 5 == 0 && !saved.empty() && ++detours < 30) {
            const std::uint64_t left_at = world.tick_count();
            const Script other{script.seed + 1000 + random() % 1000};
            for (std::uint64_t left = random() % 6; left > 0; --left) other.finish_tick(world);
            other.before(world);
            const Snapshot& earlier = saved[saved.size() - 1 - random() % std::min<std::size_t>(saved.size(), 3)];
            const Result<Snapshot> recent = ring.at(left_at - random() % 3);
            const Snapshot target = random() % 2 == 0 && recent ? *recent : earlier;
            ASSERT_TRUE(ok(world.restore(random() % 4 == 0 ? through_bytes(target) : target)).exact);
        }
        script.finish_tick(world);
        ASSERT_EQ(outcome_and_answers(world), expected[world.tick_count() - 1]);
    }

    const Recording recording = ok(Recording::from_bytes(ok(ok(world.stop_recording()).to_bytes())));
    const ReplayReport report = ok(replay(recording, on_tested_backend({.threads = 1})));
    ASSERT_FALSE(report.divergence) << report.divergence->tick << ": " << report.divergence->detail;
    EXPECT_EQ(report.hash, world.hash());
}

// A query inserts the bodies that wait, and a larger capacity spares a world its growth, so the twin's trees differ.
TEST_P(RandomRollback, QueriesThreadsAndCapacityChangeNothing) {
    const auto seed = static_cast<std::uint64_t>(GetParam()) + 500'000;
    World quiet = make_test_world(1, GetParam() % 2 == 1);
    World twin = make_world({.threads = 1 + GetParam() % 3, .capacity = {.bodies = 1000, .contacts = 5000}});
    define_functions(twin);
    // So that the two give out the same handles.
    ok(twin.restore(ok(quiet.snapshot())));
    const Script plain{seed};
    std::uint64_t queries = 0;
    const Script asking{seed, [&] { ask_random_queries(twin, ++queries); }};
    populate(quiet, seed);
    populate(twin, seed, asking.between);
    while (quiet.tick_count() < ticks / 2) {
        plain.before(quiet);
        plain.finish_tick(quiet);
        asking.before(twin);
        asking.finish_tick(twin);
        asking.between();
        ASSERT_EQ(outcome(twin), outcome(quiet));
    }
    for (std::uint64_t round = 0; round < 20; ++round) {
        ASSERT_EQ(ask_random_queries(twin, round), ask_random_queries(quiet, round));
    }
}

} // namespace
} // namespace sinew::test
