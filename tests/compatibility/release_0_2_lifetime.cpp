// A program written against release 0.2: pooling, hit boxes, joint frames and a moving origin.

#include <gtest/gtest.h>
#include <sinew/backend.hpp>
#include <sinew/scene.hpp>
#include <sinew/sinew.hpp>

TEST(Release02Lifetime, ThingsAreSwitchedOffAndMoved) {
    sinew::Scene scene = sinew::Scene::create({}, {.clock = {.timed_targets = true}}).value();
    sinew::World& world = scene.world();
    const sinew::BodyId box = world.create_body({.shape = sinew::Box{}, .enabled = false, .query_only = true}).value();
    EXPECT_FALSE(world.cast_ray({.origin = {0, 5, 0}}).value());
    ASSERT_TRUE(world.set_enabled(box, true));
    EXPECT_TRUE(world.cast_ray({.origin = {0, 5, 0}}).value());
    ASSERT_TRUE(world.set_query_only(box, false));

    const sinew::CharacterId hero = world.create_character({.position = {9, 0, 0}, .enabled = false}).value();
    ASSERT_TRUE(world.set_character_enabled(hero, true));
    const sinew::JointId weld = world.create_joint({.a = sinew::the_world, .b = box}).value();
    ASSERT_TRUE(world.set_joint_frames(weld, {{0, 1, 0}}, {}));
    ASSERT_TRUE(scene.set_instance_enabled(sinew::first_instance, false));
    EXPECT_FALSE(scene.is_instance_enabled(sinew::first_instance).value());

    ASSERT_TRUE(world.shift_origin({1, 0, 0}));
    ASSERT_TRUE(scene.shift_origin({2, 0, 0}));
    EXPECT_EQ(world.origin()[0], 3);
    EXPECT_EQ(world.pose(box)->position.x, -3);
}

TEST(Release02Lifetime, ABackendOffersTheAbilities) {
    using namespace sinew::backend;
    const auto backend = start("null", {.pool = sinew::make_worker_pool(1).value()}).value();
    EXPECT_NE(find_extension<QueryOnlyBodies>(*backend), nullptr);
    ASSERT_TRUE(backend->add_body(0, 1, {}, {}));
    find_extension<OriginShift>(*backend)->shift_origin(std::array{sinew::Pose{{1, 0, 0}}});
    EXPECT_EQ(backend->read_body(0).pose.position.x, 1);
}
