// A program written against release 0.2: what a shot hits, now and in the past, blasts, and the allocator.

#include <gtest/gtest.h>
#include <sinew/sinew.hpp>

#include <array>

TEST(Release02Queries, AShotIsJudgedInThePast) {
    using namespace sinew;
    World world = World::create({.physics = {.gravity = {0, 0, 0}}}).value();
    const Shape figure = Compound{{{Box{}}, {Box{}, {0, 1, 0}}}};
    const BodyId body = world.create_body({.shape = figure, .linear_velocity = {60, 0, 0}}).value();
    ASSERT_TRUE(world.set_history_ticks(body, 8));
    EXPECT_EQ(world.history_ticks(body), 8U);
    for (int tick = 0; tick < 5; ++tick) ASSERT_TRUE(world.step());

    const QueryFilter then{.ticks_ago = 2.5F};
    const Pose was = world.past_pose(body, then.ticks_ago).value().value();
    EXPECT_NEAR(was.position.x, 2.5F, 1e-3F);
    std::array<Hit, 4> hits;
    ASSERT_EQ(world.cast_ray_all_into({{2.5F, 9, 0}}, hits, then), 1U);
    EXPECT_EQ(hits[0].child, 1U);
    EXPECT_FALSE(hits[0].triangle);
    EXPECT_NEAR(world.point_velocity(body, hits[0].position)->x, 60, 1e-3F);
    std::array<BodyId, 4> bodies;
    EXPECT_EQ(world.overlap_point_into(was.position, bodies, then), 1U);
    EXPECT_EQ(world.overlap_sphere_into(0.1F, was.position, bodies, then), 1U);
    EXPECT_EQ(world.overlap_box_into({1, 1, 1}, was, bodies, then), 1U);
    EXPECT_EQ(world.overlap_shape_into(Capsule{}, was, bodies), 0U);

    EXPECT_TRUE(world.create_force({Explosion{.impulse_per_area = 50, .shielded_by = {Layer::Static}}}));
    EXPECT_EQ(set_allocator(AllocatorHooks{}).error().code, ErrorCode::InvalidArgument);
}
