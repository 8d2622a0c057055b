#include "simd.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <limits>

// Lanes must give the bits of plain floats, whichever instructions the platform has.

namespace sinew::simd {
namespace {

using Four = Floats<4>;
using FloatLimits = std::numeric_limits<float>;

bool has_bits_of(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b) || (std::isnan(a) && std::isnan(b));
}

TEST(Simd, EachOperationIsThatOfFloatsAlsoForZerosInfinitiesAndNaN) {
    const std::array values{0.0F,
                            -0.0F,
                            1.0F,
                            -3.0F,
                            0.1F,
                            FloatLimits::denorm_min(),
                            FloatLimits::max(),
                            FloatLimits::infinity(),
                            FloatLimits::quiet_NaN()};
    for (const float a : values) {
        for (const float b : values) {
            SCOPED_TRACE(testing::Message() << a << " and " << b);
            const Four x{7, 7, a, 7};
            const Four y = Four::splat(b);
            const std::array lanes{x + y, x - y, x * y, x / y, -x, abs(x), sqrt(x), min(x, y), max(x, y)};
            const std::array floats{a + b,       a - b,        a * b,         a / b,        -a,
                                    std::abs(a), std::sqrt(a), a < b ? a : b, a > b ? a : b};
            for (std::size_t i = 0; i < lanes.size(); ++i) EXPECT_TRUE(has_bits_of(lanes[i][2], floats[i])) << i;
            const std::array masks{x == y, x != y, x<y, x <= y, x> y, x >= y};
            const std::array truths{a == b, a != b, a<b, a <= b, a> b, a >= b};
            for (std::size_t i = 0; i < masks.size(); ++i) EXPECT_EQ(masks[i][2], truths[i]) << i;
        }
    }
}

TEST(Simd, AProductIsRoundedBeforeItIsAddedTo) {
    // (1 + 2^-13)^2 is 1 + 2^-12 + 2^-26, and a float has no room for the last term.
    volatile float near_one = 1 + 0x1p-13F;
    const Four x = Four::splat(near_one);
    EXPECT_EQ((x * x - (1 + 0x1p-12F))[0], 0);
}

TEST(Simd, MasksAndShufflesPickTheLanesThatTheyName) {
    const Four a{0, 1, 2, 3};
    Four::Mask mask{};
    EXPECT_FALSE(any(mask));
    mask.set(1, true);
    EXPECT_EQ(bits(mask | (a > 2)), 0b1010U);
    EXPECT_EQ(bits(mask & ~Four::Mask::from_bits(0b0101)), 0b0010U);
    EXPECT_FALSE(any(select(mask, a, Four{}) != Four{0, 1, 0, 0}));
    EXPECT_FALSE(any(shuffle<1, 2, 0, 3>(a) != Four{1, 2, 0, 3}));
    const std::array columns = transpose(a, a + 4, a + 8, a + 12);
    for (std::size_t i = 0; i < 4; ++i) EXPECT_FALSE(any(columns[i] != a * 4 + static_cast<float>(i))) << i;
}

} // namespace
} // namespace sinew::simd
