// A program written against release 0.2: the time that a stall drops.

#include <gtest/gtest.h>
#include <sinew/sinew.hpp>

TEST(Release02Time, AStallIsCounted) {
    sinew::World world = sinew::World::create().value();
    ASSERT_TRUE(world.update(1));
    EXPECT_NEAR(world.dropped_time(), 1 - 4.0 / 60, 1e-9);
}
