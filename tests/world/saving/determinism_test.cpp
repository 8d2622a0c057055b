#include "default_world_hash.hpp"
#include "rollback_support.hpp"

namespace sinew::test {
namespace {

// Every compiler and build type must give these. A change that is meant to alter results pins them anew, and raises
// `layout` in the backend's saving/saved_state.cpp.
const std::uint64_t after_one_tick = on_jolt() ? 0x8a304036d22e8275 : 0x17d0d732a28003d1;
const std::uint64_t after_120_ticks = on_jolt() ? 0x7c883789cb4b889a : 0x238ef87196cb573a;

TEST(PinnedHashes, HoldOnOneToEightThreads) {
    for (int threads = 1; threads <= 8; ++threads) {
        World world = make_sampler(threads);
        ok(world.step());
        EXPECT_EQ(world.hash(), after_one_tick) << threads;
        run_for(world, 119.0 / 60);
        EXPECT_EQ(world.hash(), after_120_ticks) << threads;
    }
}

TEST(PinnedHashes, TheDefaultsAreThoseOfEveryLanguage) {
    World world = ok(World::create());
    ok(world.create_body({.shape = Sphere{0.5F}}));
    ok(world.create_character({.position = {3, 0, 0}}));
    ok(world.step());
    EXPECT_EQ(world.hash(), default_world_hash);
}

} // namespace
} // namespace sinew::test
