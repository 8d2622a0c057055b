#include "maths.hpp"

#include <gtest/gtest.h>

namespace sinew::test {
namespace {

TEST(Maths, TheArcTangentIsTheCLibrarysToAFewBits) {
    for (int step = -1000; step <= 1000; ++step) {
        for (const double radius : {1e-20, 1.0, 1e20}) {
            const double y = radius * std::sin(step * 0.00314);
            const double x = radius * std::cos(step * 0.00314);
            ASSERT_NEAR(arc_tangent(y, x), std::atan2(y, x), 1e-15) << step;
        }
    }
    EXPECT_EQ(arc_tangent(-1, 0), -std::numbers::pi / 2);
    EXPECT_EQ(arc_tangent(0, -1), std::numbers::pi);
}

} // namespace
} // namespace sinew::test
