#include "solids.hpp"

#include <sinew/recording.hpp>

#include <random>

namespace sinew::test {
namespace {

constexpr std::uint32_t chunk_count = 6;

World level_world() {
    return make_world({.threads = 1, .max_game_id = 16});
}

std::string key_of(std::uint32_t chunk) {
    return "chunk " + std::to_string(chunk);
}

/// They lie 20 m apart along X.
BodyDesc chunk_desc(std::uint32_t chunk, std::uint32_t cells = 6) {
    return {.shape = grid_mesh(cells, 16),
            .motion = fixed,
            .position = {20 * static_cast<float>(chunk), 0, 0},
            .game_id = chunk + 1};
}

BodyId stream_in(World& world, std::uint32_t chunk) {
    return ok(world.create_level_body(key_of(chunk), chunk_desc(chunk)));
}

BodyId drop_crate(World& world, float x = 0) {
    const float twist = static_cast<float>(world.tick_count() % 7) / 9;
    return ok(
        world.create_body({.shape = Box{}, .position = {x + twist, 1.2F, 0}, .rotation = turn(twist, {1, 0, 1})}));
}

bool has_ground(const World& world, float x) {
    return ok(world.cast_ray({{x, 1, 6}, {0, -1, 0}})).has_value();
}

Snapshot as_a_file(const Snapshot& snapshot) {
    return ok(Snapshot::from_bytes(ok(snapshot.to_bytes())));
}

TEST(LevelBodies, ARestoreKeepsWhatCameAndLeavesWhatWent) {
    World world = level_world();
    stream_in(world, 0);
    const BodyId leaving = stream_in(world, 1);
    drop_crate(world);
    run_for(world, 0.2);
    const Snapshot before = ok(world.snapshot());
    const BodyId second = drop_crate(world);
    ok(world.destroy_body(stream_in(world, 2)));
    const BodyId arrived = stream_in(world, 2);
    ok(world.destroy_body(leaving));
    run_for(world, 0.5);
    const std::uint64_t hash = world.hash();

    for (int round = 0; round < 2; ++round) {
        EXPECT_TRUE(ok(world.restore(before)).exact);
        EXPECT_TRUE(world.contains(arrived) && has_ground(world, 40));
        EXPECT_FALSE(world.contains(leaving) || has_ground(world, 20));
        EXPECT_EQ(world.find_level_body("chunk 2"), arrived);
        EXPECT_EQ(world.level_keys(), (std::vector<std::string>{"chunk 0", "chunk 2"}));
        EXPECT_EQ(drop_crate(world), second);
        run_for(world, 0.5);
        EXPECT_EQ(world.hash(), hash);
    }
}

TEST(LevelBodies, WhatRestedOnOneThatWentWakesAndFalls) {
    World world = level_world();
    const BodyId ground = stream_in(world, 0);
    const BodyId crate = drop_crate(world);
    run_for(world, 3);
    ASSERT_TRUE(asleep(world, crate));
    const Snapshot before = ok(world.snapshot());
    ok(world.destroy_body(ground));
    ok(world.restore(before));
    ok(world.step());
    EXPECT_EQ(std::ranges::count(world.events(), EventType::ContactEnd, &Event::type), 1);
    EXPECT_NEAR(velocity(world, crate).y, -g * tick, 1e-4);
}

TEST(LevelBodies, OneThatWentAndCameBackKeepsItsContacts) {
    World world = level_world();
    const BodyId old = stream_in(world, 0);
    drop_crate(world);
    run_for(world, 0.5);
    const Snapshot before = ok(world.snapshot());
    run_for(world, 0.2);
    const std::uint64_t hash = world.hash();
    ok(world.destroy_body(old));
    const BodyId again = stream_in(world, 0);
    ok(world.restore(before));
    EXPECT_TRUE(world.contains(again) && !world.contains(old));
    run_for(world, 0.2);
    EXPECT_EQ(world.hash(), hash);
}

/// Every 20 ticks a crate falls on the next chunk.
void play_tick(World& world) {
    const std::uint64_t chunk = world.tick_count() / 20;
    if (world.tick_count() % 10 == 0) drop_crate(world, 20 * static_cast<float>(chunk));
    ok(world.step());
}

TEST(LevelBodies, PeersThatStreamAtDifferentTicksAgree) {
    constexpr std::uint64_t ticks = 100;
    World steady = level_world();
    for (std::uint32_t chunk = 0; chunk < chunk_count; ++chunk) stream_in(steady, chunk);
    std::vector<std::uint64_t> hashes;
    while (steady.tick_count() < ticks) {
        play_tick(steady);
        hashes.push_back(steady.hash());
    }

    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        std::mt19937 random(seed);
        World world = level_world();
        stream_in(world, 0);
        const Snapshot start = ok(world.snapshot());
        stream_in(world, 3);
        ok(world.start_recording());
        SnapshotRing ring(8);
        std::uint64_t furthest = 0;
        for (int turn = 0; world.tick_count() < ticks; ++turn) {
            // Those that no crate has reached come and go as they like.
            const auto needed = static_cast<std::uint32_t>(furthest / 20);
            if (!world.find_level_body(key_of(needed))) stream_in(world, needed);
            if (const std::uint32_t chunk = random() % chunk_count; chunk > needed) {
                const BodyId body = world.find_level_body(key_of(chunk));
                body ? ok(world.destroy_body(body)) : void(stream_in(world, chunk));
            }
            ok(ring.save(world));
            if (turn == 30) {
                ok(world.restore(seed % 2 == 0 ? start : as_a_file(start)));
            } else if (const auto past = ring.at(world.tick_count() - random() % 5); past && random() % 5 == 0) {
                ok(world.restore(*past));
            }
            play_tick(world);
            furthest = std::max(furthest, world.tick_count());
            ASSERT_EQ(world.hash(), hashes[world.tick_count() - 1]) << seed << " " << turn;
        }
        EXPECT_FALSE(ok(first_difference(ok(world.snapshot()), ok(steady.snapshot()))));

        const Recording recording = ok(world.stop_recording());
        for (const Recording& each : {recording, ok(Recording::from_bytes(ok(recording.to_bytes())))}) {
            const ReplayReport report = ok(replay(each, on_tested_backend({.threads = 1})));
            ASSERT_FALSE(report.divergence) << report.divergence->detail;
            EXPECT_EQ(report.hash, hashes.back());
        }
    }
}

TEST(LevelBodies, AFileHasKeysInPlaceOfShapes) {
    World world = level_world();
    const BodyDesc large = chunk_desc(0, 50);
    ok(world.create_level_body("meadow", large));
    stream_in(world, 1);
    drop_crate(world);
    run_for(world, 0.5);
    EXPECT_LT(ok(ok(world.snapshot()).to_bytes()).size(), ok(large.shape.to_bytes()).size() / 10);
    const Snapshot saved = as_a_file(ok(world.snapshot()));
    EXPECT_EQ(saved.level_keys(), (std::vector<std::string>{"chunk 1", "meadow"}));
    EXPECT_TRUE(ok(compare(saved, ok(world.snapshot()))).empty());
    run_for(world, 0.5);

    World other = level_world();
    stream_in(other, 1);
    stream_in(other, 4);
    const std::uint64_t untouched = other.hash();
    EXPECT_TRUE(fails(other.restore(saved), ErrorCode::NotFound, "level body \"meadow\";"));
    EXPECT_EQ(other.hash(), untouched);
    const BodyId meadow = ok(other.create_level_body("meadow", chunk_desc(0, 50)));
    for (int round = 0; round < 2; ++round) {
        EXPECT_TRUE(ok(other.restore(saved)).exact);
        const Snapshot loaded = ok(other.snapshot());
        run_for(other, 0.2);
        ok(other.restore(loaded));
        run_for(other, 0.5);
        EXPECT_EQ(other.hash(), world.hash());
        EXPECT_TRUE(has_ground(other, 80));
    }
    EXPECT_EQ(other.find_level_body("meadow").index(), meadow.index());
}

TEST(LevelBodies, ASaveOpensInALevelThatHasBeenPatched) {
    World world = level_world();
    stream_in(world, 0);
    const BodyId crate = drop_crate(world);
    run_for(world, 3);
    World patched = level_world();
    BodyDesc lower = chunk_desc(0, 3);
    lower.position.y = -1;
    lower.game_id = 9;
    ok(patched.create_level_body("chunk 0", lower));
    const Restored restored = ok(patched.restore(as_a_file(ok(world.snapshot()))));
    EXPECT_FALSE(restored.exact);
    EXPECT_TRUE(restored.reason.contains("\"chunk 0\""));
    ok(patched.wake(crate));
    run_for(patched, 3);
    EXPECT_NEAR(position(patched, crate).y, -0.5, 0.03);
    EXPECT_EQ(patched.find_level_body("chunk 0"), patched.find_body(9));
}

TEST(LevelBodies, OneKeepsItsPlaceWhenAShiftIsRolledBack) {
    World world = level_world();
    const Snapshot before = ok(world.snapshot());
    ok(world.shift_origin({1024, 0, 0}));
    const BodyId body = stream_in(world, 1);
    ok(world.restore(before));
    EXPECT_EQ(position(world, body).x, 1044);
    ok(world.shift_origin({1024, 0, 0}));
    EXPECT_EQ(position(world, body).x, 20);

    World fresh = level_world();
    BodyDesc unshifted = chunk_desc(1);
    unshifted.position.x = 1044;
    ok(fresh.create_level_body("chunk 1", unshifted));
    EXPECT_TRUE(ok(fresh.restore(as_a_file(ok(world.snapshot())))).exact);
    EXPECT_TRUE(has_ground(fresh, 20));
}

TEST(LevelBodies, SayWhatIsWrong) {
    World world = level_world();
    const BodyId squatter = ok(world.create_body(chunk_desc(0)));
    const Snapshot before = ok(world.snapshot());
    ok(world.destroy_body(squatter));
    const BodyId body = stream_in(world, 0);
    EXPECT_TRUE(fails(world.restore(before), ErrorCode::InvalidState, "no room for level body \"chunk 0\""));
    EXPECT_TRUE(fails(world.create_level_body("chunk 0", chunk_desc(1)), ErrorCode::InvalidState, "already"));
    EXPECT_TRUE(fails(world.create_level_body("other", chunk_desc(0)), ErrorCode::InvalidState, "game_id 1"));
    EXPECT_TRUE(fails(world.create_level_body("", chunk_desc(1)), ErrorCode::InvalidArgument, "key"));
    EXPECT_TRUE(fails(world.create_level_body("a", {.game_id = 2}), ErrorCode::InvalidArgument, "static"));
    EXPECT_TRUE(fails(world.create_level_body("a", {.motion = fixed}), ErrorCode::InvalidArgument, "needs a game_id"));
    EXPECT_TRUE(fails(world.set_pose(body, {}), ErrorCode::InvalidState, "cannot change"));
    const BodyState moved{};
    EXPECT_TRUE(fails(world.set_body_states({&body, 1}, {&moved, 1}), ErrorCode::InvalidState, "cannot change"));
    EXPECT_TRUE(fails(world.set_shape(body, Box{}), ErrorCode::InvalidState, "cannot change"));
    EXPECT_EQ(world.level_keys().size(), 1U);
}

} // namespace
} // namespace sinew::test
