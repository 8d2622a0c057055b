#include "netcode_support.hpp"

#include <algorithm>
#include <functional>
#include <random>

namespace sinew::test {
namespace {

using Calls = std::vector<std::function<void()>>;

void in_random_order(Calls calls, std::mt19937& random) {
    std::ranges::shuffle(calls, random);
    for (const auto& call : calls) call();
}

/// Some of every kind of object, and of every list that calls fill in order.
void build_level(World& world, std::mt19937& random, bool with_ids = true) {
    std::array<BodyId, 28> body{};
    const auto id = [&](std::uint32_t game_id) { return with_ids ? game_id : 0; };
    Calls first;
    Calls second;
    for (std::uint32_t i = 1; i <= 27; ++i) {
        BodyDesc desc = heap_box(i);
        desc.game_id = id(i);
        if (i > 24) desc.motion = MotionType::Kinematic;
        first.emplace_back([&, i, desc] { body[i] = ok(world.create_body(desc)); });
        if (i > 24)
            second.emplace_back([&, i] { ok(world.move_kinematic(body[i], {{1, 3.2F, static_cast<float>(i) - 26}})); });
    }
    for (std::uint32_t i = 1; i <= 4; ++i) {
        const auto size = static_cast<float>(i);
        first.emplace_back([&, i, size] {
            ok(world.set_walk_velocity(
                ok(world.create_character({.position = {-1 - 0.7F * size, 0, 0}, .game_id = id(30 + i)})),
                {size, 0, 0}));
        });
        first.emplace_back([&, i, size] {
            ok(world.create_force({.generator = Wind{.velocity = {size * 1.37F, 0, 3}}, .game_id = id(i)}));
        });
        second.emplace_back([&, i] {
            ok(world.create_joint({.type = JointType::Distance,
                                   .a = body[10 + i],
                                   .b = body[11 + i],
                                   .placement = JointFrames{},
                                   .game_id = id(i)}));
        });
        second.emplace_back([&, i] { ok(world.set_pair_ignored(body[i], body[20 + i], true)); });
    }
    in_random_order(first, random);
    in_random_order(second, random);
}

TEST(GameIds, PeersAgreeWhateverTheOrderOfTheirCalls) {
    for (unsigned seed = 0; seed < 3; ++seed) {
        std::array peers{make_peer(1), make_peer(2)};
        std::mt19937 random(seed);
        for (World& world : peers) build_level(world, random);
        ASSERT_TRUE(stay_in_step(peers[0], peers[1], 40));
        for (World& world : peers) {
            Calls calls;
            for (const std::uint32_t id : {2U, 5U, 9U, 12U}) {
                calls.emplace_back([&, id] {
                    ok(world.destroy_body(world.find_body(id)));
                    if (id != 9) ok(world.create_body(heap_box(id)));
                });
            }
            in_random_order(calls, random);
        }
        ASSERT_TRUE(stay_in_step(peers[0], peers[1], 60));
        EXPECT_EQ(difference(peers[0], peers[1]), "");
    }
}

TEST(GameIds, WithoutThemTheOrderShows) {
    std::array peers{make_peer(), make_peer()};
    std::mt19937 random(1);
    for (World& world : peers) build_level(world, random, false);
    EXPECT_NE(peers[0].hash(), peers[1].hash());
}

TEST(GameIds, WhatHadAnIdBeforeLeavesNoTrace) {
    std::array peers{make_peer(), make_peer()};
    for (std::uint32_t id = 1; id <= 16; ++id) {
        for (std::uint32_t i = 0; i < id; ++i) ok(peers[0].destroy_body(ok(peers[0].create_body(heap_box(id)))));
        for (World& world : peers) ok(world.create_body(heap_box(id)));
    }
    EXPECT_TRUE(stay_in_step(peers[0], peers[1], 60));
}

TEST(GameIds, ObjectsWithoutOneComeAfterThemAndAreNotShifted) {
    std::array peers{make_peer(), make_peer()};
    ok(peers[0].create_body(heap_box(7)));
    for (World& world : peers) EXPECT_EQ(ok(world.create_body(heap_box(0))).index(), 100U);
    ok(peers[1].create_body(heap_box(7)));
    EXPECT_TRUE(stay_in_step(peers[0], peers[1], 20));
    ok(peers[0].destroy_body(peers[0].find_body(7)));
    const BodyId plain = ok(peers[0].create_body({}));
    EXPECT_EQ(plain.index(), 101U);
    EXPECT_EQ(ok(peers[0].game_id(plain)), 0U);
    EXPECT_FALSE(peers[0].find_body(102));
    EXPECT_FALSE(peers[0].find_body(0));
}

TEST(GameIds, ASuccessorInheritsNoContactEvenThroughAFile) {
    for (const bool saves_between : {true, false}) {
        World world = make_peer();
        for (std::uint32_t id = 1; id <= 8; ++id) ok(world.create_body(heap_box(id)));
        run_for(world, 0.4);
        const BodyDesc desc = ok(world.body_desc(world.find_body(1)));
        ok(world.destroy_body(world.find_body(1)));
        if (!saves_between) ok(world.create_body(desc));
        World other = make_world();
        ok(other.restore(from_file(world)));
        if (saves_between) {
            ok(world.create_body(desc));
            ok(other.create_body(desc));
        }
        EXPECT_EQ(other.max_game_id(), 100U);
        EXPECT_TRUE(stay_in_step(world, other, 20));
    }
}

TEST(GameIds, FindEachKindAndRollBack) {
    World world = make_peer();
    const Snapshot empty = ok(world.snapshot());
    const BodyId body = ok(world.create_body(heap_box(3)));
    const JointId joint = ok(world.create_joint({.a = the_world, .b = body, .game_id = 3}));
    const ForceId force = ok(world.create_force({.generator = Wind{}, .game_id = 3}));
    const CharacterId hero = ok(world.create_character({.game_id = 4}));
    const Snapshot full = ok(world.snapshot());
    ok(world.restore(empty));
    EXPECT_FALSE(world.find_body(3) || world.find_joint(3) || world.find_force(3) || world.find_character(4));
    ok(world.restore(full));
    EXPECT_EQ(world.find_body(3), body);
    EXPECT_EQ(world.find_joint(3), joint);
    EXPECT_EQ(world.find_force(3), force);
    EXPECT_EQ(world.find_character(4), hero);
    EXPECT_EQ(world.find_body(4), ok(world.character_body(hero)));
    EXPECT_EQ(ok(world.body_desc(body)).game_id, 3U);
    EXPECT_EQ(ok(world.joint_desc(joint)).game_id, 3U);
    EXPECT_EQ(ok(world.character_desc(hero)).game_id, 4U);
    ok(world.set_force(force, {.generator = Drag{}}));
    EXPECT_EQ(ok(world.force_desc(force)).game_id, 3U);

    ok(world.destroy_body(body));
    EXPECT_NE(ok(world.create_body(heap_box(3))), body);
    EXPECT_FALSE(world.contains(body));
}

TEST(GameIds, AnIdOutlastsItsGenerations) {
    World world = make_world({.backend = "null", .threads = 1, .max_game_id = 1});
    for (int i = 0; i < 66000; ++i) ok(world.destroy_body(ok(world.create_body({.game_id = 1}))));
    const BodyId last = ok(world.create_body({.game_id = 1}));
    ok(world.restore(from_file(world)));
    EXPECT_EQ(world.find_body(1), last);
}

TEST(GameIds, AreKeptByWhatStartsDisabled) {
    World world = make_peer();
    const BodyId shot = ok(world.create_body({.shape = Sphere{}, .enabled = false, .game_id = 7}));
    const CharacterId extra = ok(world.create_character({.enabled = false, .game_id = 8}));
    EXPECT_EQ(world.find_body(7), shot);
    EXPECT_EQ(world.find_body(8), ok(world.character_body(extra)));
    EXPECT_TRUE(fails(world.create_body({.enabled = false, .game_id = 7}), ErrorCode::InvalidState, "already"));
}

TEST(GameIds, BadOnesAreRefusedAndChangeNothing) {
    using enum ErrorCode;
    EXPECT_TRUE(fails(World::create({.max_game_id = (1U << 20) + 1}), InvalidArgument, "max_game_id"));
    EXPECT_TRUE(fails(make_world().create_body({.game_id = 1}), InvalidArgument, "max_game_id of 0"));
    World world = make_peer();
    const ForceId force = ok(world.create_force({.generator = Wind{}, .game_id = 3}));
    const CharacterId hero = ok(world.create_character({.game_id = 4}));
    const std::uint64_t hash = world.hash();
    EXPECT_TRUE(fails(world.create_body({.game_id = 101}), InvalidArgument, "max_game_id of 100"));
    EXPECT_TRUE(fails(world.create_body({.game_id = 4}), InvalidState, "a body has game_id 4"));
    EXPECT_TRUE(fails(world.create_character({.game_id = floor_id}), InvalidState, "a body has game_id 100"));
    EXPECT_TRUE(fails(world.create_force({.generator = Wind{}, .game_id = 3}), InvalidState, "game_id 3"));
    EXPECT_TRUE(fails(world.set_force(force, {.generator = Wind{}, .game_id = 5}), InvalidArgument, "cannot change"));
    EXPECT_TRUE(fails(world.set_character(hero, {.game_id = 5}), InvalidArgument, "cannot change"));
    EXPECT_EQ(world.hash(), hash);
}

} // namespace
} // namespace sinew::test
