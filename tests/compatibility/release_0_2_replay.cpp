// A program written against release 0.2: playing a recording through.

#include <sinew/recording.hpp>
#include <sinew/world.hpp>

#include <gtest/gtest.h>

namespace {

using namespace sinew;

TEST(PlayThrough, ReachesTheEndAndNamesTheFirstDifference) {
    World world = World::create({.threads = 1}).value();
    world.create_body({.shape = Sphere{}}).value();
    world.start_recording().value();
    for (int tick = 0; tick < 3; ++tick) world.step().value();

    int seen = 0;
    const ReplayReport report =
        play_through(world.stop_recording().value(), {.backend = "null"}, [&](const World&) { ++seen; }).value();
    EXPECT_EQ(report.ticks_run, 3);
    EXPECT_EQ(seen, 3);
    EXPECT_EQ(report.divergence.value().tick, 1);
}

} // namespace
