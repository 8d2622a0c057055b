#include "support.hpp"

#include <random>

namespace sinew::test {
namespace {

TEST(DroppedTime, HasAllOfAStall) {
    World world = make_world({.threads = 1, .clock = {.max_steps = 8}});
    EXPECT_EQ(ok(world.update(5)), 8);
    EXPECT_NEAR(world.dropped_time(), 5 - 8.0 / 60, 1e-9);
}

TEST(DroppedTime, AddsUpWithTheSimulatedAndTheWaitingToAllThatWasGiven) {
    World world = make_world({.threads = 1});
    std::mt19937 random(7);
    world.set_tick_callback([&](World& self, double) {
        const auto choice = random() % 30;
        if (choice == 0) self.pause();
        if (choice == 1) self.stop();
        if (choice == 2) throw std::logic_error("thrown");
    });
    double given = 0;
    for (int count = 0; count < 500; ++count) {
        if (random() % 3 == 0) world.resume();
        const double seconds = static_cast<double>(random() % 1000) / (count % 5 == 0 ? 1e3 : 2e4);
        given += seconds;
        try {
            ok(world.update(seconds));
        } catch (const std::logic_error&) {
            continue;
        }
    }
    world.stop(); // Drops what is waiting.
    EXPECT_GT(world.time(), 5);
    EXPECT_NEAR(world.time() + world.dropped_time(), given, 1e-4);
}

TEST(DroppedTime, RollsBackAndIsInFiles) {
    World world = make_world();
    ok(world.update(1));
    const Snapshot saved = ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())));
    ok(world.update(1));
    ok(world.restore(saved));
    EXPECT_NEAR(world.dropped_time(), 1 - 4.0 / 60, 1e-9);
}

} // namespace
} // namespace sinew::test
