#include "random_calls.hpp"
#include "rollback_support.hpp"

// Level bodies are outside rollback, so they cannot be among the random calls, which must have the same future after a
// restore. Here they come and go amid those calls, and what can still be promised is checked.

namespace sinew::test {
namespace {

void stream_a_chunk(World& world, Dice& dice) {
    // Above the ids that the random calls use.
    const auto id = static_cast<std::uint32_t>(random_game_ids + 1 + dice.below(3));
    const std::string key = std::to_string(id);
    if (const BodyId old = world.find_level_body(key)) return ok(world.destroy_body(old));
    ok(world.create_level_body(key, {.shape = Box{{3, 0.3F, 3}},
                                     .motion = MotionType::Static,
                                     .position = dice.place(),
                                     .game_id = id,
                                     .surface_velocity = dice.vector(1)}));
}

std::vector<BodyId> level_of(const World& world) {
    std::vector<BodyId> bodies;
    for (const std::string& key : world.level_keys()) bodies.push_back(world.find_level_body(key));
    return bodies;
}

TEST(RandomLevelBodies, OutlastEveryRollbackAndReplay) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        World world = make_world({.threads = 1, .max_game_id = random_game_ids + 3});
        define_functions(world);
        populate(world, seed);
        ok(world.start_recording());
        Dice dice(seed);
        Snapshot earlier = ok(world.snapshot());
        for (std::uint64_t round = 0; round < 100; ++round) {
            make_random_calls(world, seed * 4096 + round);
            if (dice.below(4) == 0) stream_a_chunk(world, dice);
            if (dice.below(4) == 0) earlier = ok(world.snapshot());
            ok(world.step());
            if (dice.below(6) != 0) continue;
            const std::vector<BodyId> level = level_of(world);
            ok(world.restore(earlier));
            ASSERT_EQ(level_of(world), level);
            for (const BodyId body : level) ASSERT_TRUE(world.contains(body));
        }
        const Recording recording = ok(Recording::from_bytes(ok(ok(world.stop_recording()).to_bytes())));
        const ReplayReport report = ok(replay(recording, on_tested_backend({.threads = 2})));
        ASSERT_FALSE(report.divergence) << seed << ", " << report.divergence->tick << ": " << report.divergence->detail;
        EXPECT_EQ(report.hash, world.hash());
    }
}

} // namespace
} // namespace sinew::test
