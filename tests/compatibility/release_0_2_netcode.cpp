// A program written against release 0.2: game ids, corrections and differences.

#include <gtest/gtest.h>
#include <sinew/scene.hpp>
#include <sinew/sinew.hpp>

TEST(Release02Netcode, AClientIsCorrected) {
    sinew::World world = sinew::World::create({.max_game_id = 8}).value();
    const sinew::BodyId ball = world.create_body({.shape = sinew::Sphere{}, .game_id = 1}).value();
    const sinew::JointId joint = world.create_joint({.a = sinew::the_world, .b = ball, .game_id = 2}).value();
    const sinew::ForceId wind = world.create_force({.generator = sinew::Wind{}, .game_id = 3}).value();
    const sinew::CharacterId hero = world.create_character({.game_id = 4}).value();
    EXPECT_EQ(world.max_game_id(), 8U);
    EXPECT_EQ(world.find_body(world.game_id(ball).value()), ball);
    EXPECT_EQ(world.find_joint(world.game_id(joint).value()), joint);
    EXPECT_EQ(world.find_force(world.game_id(wind).value()), wind);
    EXPECT_EQ(world.find_character(world.game_id(hero).value()), hero);

    const sinew::Snapshot before = world.snapshot().value();
    sinew::BodyState state;
    ASSERT_TRUE(world.body_states({&ball, 1}, {&state, 1}));
    state.pose.position.x = 2;
    ASSERT_TRUE(world.set_body_states({&ball, 1}, {&state, 1}, 0.1F));
    EXPECT_EQ(world.interpolated_pose(ball)->position.x, 0);
    ASSERT_TRUE(world.smooth_from({&ball, 1}, {&state.pose, 1}, 0));
    EXPECT_EQ(world.interpolated_pose(ball)->position.x, 2);

    sinew::CharacterMotionState motion;
    ASSERT_TRUE(world.character_motion_states({&hero, 1}, {&motion, 1}));
    motion.crouching = true;
    ASSERT_TRUE(world.set_character_motion_states({&hero, 1}, {&motion, 1}));
    EXPECT_TRUE(world.character_state(hero)->crouching);

    const sinew::SnapshotDifference found = sinew::first_difference(before, world.snapshot().value()).value().value();
    EXPECT_EQ(found.game_id, 1U);
    EXPECT_EQ(found.second, "2");
}

TEST(Release02Netcode, AnInstanceHasAnId) {
    sinew::Scene scene = sinew::Scene::create({}, {.max_game_id = 8}).value();
    const sinew::Snapshot before = scene.world().snapshot().value();
    const sinew::InstanceId made = scene.spawn_with_game_id(0, 5).value();
    EXPECT_EQ(scene.game_id_count(0).value(), 1U);
    EXPECT_EQ(scene.find_instance(scene.instance_game_id(made).value()), made);
    EXPECT_EQ(sinew::first_scene_difference(before, scene.world().snapshot().value()).value().value().game_id, 5U);
}
