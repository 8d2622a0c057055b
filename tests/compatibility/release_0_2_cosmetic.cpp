// A program written against release 0.2: cosmetic bodies.

#include <gtest/gtest.h>
#include <sinew/debug_draw.hpp>
#include <sinew/sinew.hpp>

TEST(Release02Cosmetic, DebrisFliesThroughARollbackAndIsDrawn) {
    sinew::World world = sinew::World::create({.physics = {.gravity = {0, 0, 0}}}).value();
    const sinew::Snapshot start = world.snapshot().value();
    const sinew::CosmeticBodyId chip = world.create_cosmetic_body({.shape = sinew::Box{}, .mass = 2}).value();
    ASSERT_TRUE(world.add_cosmetic_impulse(chip, {6, 0, 0}));
    ASSERT_TRUE(world.add_cosmetic_impulse(chip, {6, 0, 0}, glm::vec3(-0.5F, 0, 0)));
    ASSERT_TRUE(world.step());
    ASSERT_TRUE(world.restore(start));
    ASSERT_TRUE(world.step());

    EXPECT_TRUE(world.is_resimulating());
    EXPECT_NEAR(world.cosmetic_body_state(chip)->linear_velocity.x, 6, 1e-5);
    EXPECT_NEAR(world.interpolated_pose(chip)->position.x, 0.1, 1e-5);
    EXPECT_NEAR(world.interpolated_cosmetic_poses().at(0).position.x, 0.1, 1e-5);
    EXPECT_EQ(world.cosmetic_body_desc(chip)->mass, 2.0F);
    EXPECT_EQ(world.cosmetic_bodies(), std::vector{chip});

    sinew::DebugLists lists;
    ASSERT_TRUE(sinew::debug_draw(world, {.colliders = true}, lists));
    EXPECT_EQ(lists.lines.size(), 2U * 12);
    ASSERT_TRUE(world.destroy_cosmetic_body(chip));
    EXPECT_FALSE(world.contains(chip));
}
