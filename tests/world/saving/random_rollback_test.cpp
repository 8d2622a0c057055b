#include "random_calls.hpp"
#include "rollback_support.hpp"

#include <cstdlib>
#include <map>
#include <random>

namespace sinew::test {
namespace {

constexpr std::uint64_t ticks = 120;

/// Set SINEW_SEEDS for a longer search.
int seed_count() {
    const char* wanted = std::getenv("SINEW_SEEDS");
    return wanted == nullptr ? 8 : std::stoi(wanted);
}

World make_test_world(int threads) {
    World world = make_world({.threads = threads});
    define_test_force(world);
    return world;
}

/// Calls come before the snapshots of a tick, after them, and from the tick callback.
struct Script {
    std::uint64_t seed;

    void before(World& world) const { make_random_calls(world, seed * 4096 + world.tick_count() * 3); }
    void finish_tick(World& world) const {
        const std::uint64_t now = seed * 4096 + world.tick_count() * 3;
        if (now % 2 == 0) make_random_calls(world, now + 1);
        world.set_tick_callback([now](World& ticking, double) {
            if (now % 5 == 0) make_random_calls(ticking, now + 2);
        });
        ok(world.step());
    }
};

class RandomRollback : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(, RandomRollback, testing::Range(0, seed_count()));

TEST_P(RandomRollback, EveryWayBackOrForthHasTheSameFuture) {
    const Script script{static_cast<std::uint64_t>(GetParam())};
    World world = make_test_world(1);
    populate(world, script.seed);
    const Snapshot start = through_bytes(ok(world.snapshot()));
    std::vector<std::string> expected;
    while (world.tick_count() < ticks) {
        script.before(world);
        script.finish_tick(world);
        expected.push_back(outcome(world));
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
        ASSERT_EQ(outcome(world), expected[world.tick_count() - 1]);
    }

    const Recording recording = ok(Recording::from_bytes(ok(ok(world.stop_recording()).to_bytes())));
    const ReplayReport report = ok(replay(recording, {.threads = 1}));
    ASSERT_FALSE(report.divergence) << report.divergence->tick << ": " << report.divergence->detail;
    EXPECT_EQ(report.hash, world.hash());
}

} // namespace
} // namespace sinew::test
