#pragma once

#include "simd.hpp"
#include "uses_geometry.hpp"

#include <array>
#include <cstring>

// One float for each of several bodies or constraints. Every operation is one that IEEE 754 rounds exactly, and none
// combines lanes, so a lane's result depends neither on its neighbours nor on how many there are.

#ifndef SINEW_LANES
#ifdef JPH_USE_AVX
#define SINEW_LANES 8
#else
#define SINEW_LANES 4
#endif
#endif

namespace sinew::substep {

inline constexpr std::size_t lane_count = SINEW_LANES;

using Wide = simd::Floats<lane_count>;
using WideMask = Wide::Mask;
template <class Item>
using Lanes = std::array<Item, lane_count>;

/// A vector and one more number: the unit in which lanes are filled from memory.
struct alignas(16) Quad {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;

    Quad() = default;
    JPH_INLINE Quad(Vec4 all) { all.StoreFloat4(reinterpret_cast<JPH::Float4*>(this)); }
    JPH_INLINE Quad(Vec3Arg vector, float last = 0) : Quad(Vec4(vector, last)) {}
    JPH_INLINE Quad(JPH::QuatArg rotation) : Quad(rotation.GetXYZW()) {}

    [[nodiscard]] JPH_INLINE Vec4 all() const {
        return Vec4::sLoadFloat4Aligned(reinterpret_cast<const JPH::Float4*>(this));
    }
    [[nodiscard]] JPH_INLINE Vec3 xyz() const { return Vec3(all()); }
    [[nodiscard]] JPH_INLINE Quat rotation() const { return Quat(all()); }
};

JPH_INLINE Wide splat(float value) {
    return Wide::splat(value);
}
JPH_INLINE Wide clamp(Wide value, Wide low, Wide high) {
    return min(max(value, low), high);
}
/// 1 / value, or 0 unless the value is above `floor`.
JPH_INLINE Wide inverse_above(Wide value, Wide floor) {
    return select(value > floor, 1.0F / value, Wide{});
}
/// To the nearest whole number, for values under 2^22.
JPH_INLINE Wide round(Wide value) {
    constexpr float no_fraction_left = 12582912;
    return (value + no_fraction_left) - no_fraction_left;
}

/// What comes to rest decays towards zero, and Intel processors are tens of times slower on subnormal numbers. So
/// what a step keeps becomes +0 under this size. A processor's flag would do, but not all have one, so bits would
/// differ.
inline constexpr float dust = 1e-9F;

JPH_INLINE Wide without_dust(Wide value) {
    return select(abs(value) < dust, Wide{}, value);
}
JPH_INLINE Vec4 without_dust(JPH::Vec4Arg value) {
    return Vec4::sSelect(value, Vec4::sZero(), Vec4::sLess(value.Abs(), Vec4::sReplicate(dust)));
}
JPH_INLINE Vec3 without_dust(Vec3Arg value) {
    return Vec3(without_dust(Vec4(value, 0)));
}

struct Wide3 {
    Wide x, y, z;
};

JPH_INLINE Wide3 without_dust(const Wide3& v) {
    return {without_dust(v.x), without_dust(v.y), without_dust(v.z)};
}

/// Also a rotation, with the vector part first.
struct WideQuad {
    Wide3 xyz;
    Wide w;
};

/// Turns rows of four into columns, within each group of four lanes.
JPH_INLINE WideQuad transpose(Wide a, Wide b, Wide c, Wide d) {
    const std::array<Wide, 4> columns = simd::transpose(a, b, c, d);
    return {{columns[0], columns[1], columns[2]}, columns[3]};
}

/// Reads the Quad that quad_of(lane) refers to into each lane.
template <class QuadOf>
JPH_INLINE WideQuad gather(const QuadOf& quad_of) {
    const auto row = [&](std::size_t lane) SINEW_INLINE_LAMBDA {
#if SINEW_LANES == 8
        // xsimd has no words for the halves of a register.
        const __m256 low = _mm256_castps128_ps256(quad_of(lane).all().mValue);
        return std::bit_cast<Wide>(_mm256_insertf128_ps(low, quad_of(lane + 4).all().mValue, 1));
#else
        return std::bit_cast<Wide>(quad_of(lane));
#endif
    };
    return transpose(row(0), row(1), row(2), row(3));
}

/// The reverse, for the first `count` lanes.
template <class QuadOf>
JPH_INLINE void scatter(const Wide3& xyz, Wide w, std::size_t count, const QuadOf& quad_of) {
    const WideQuad rows = transpose(xyz.x, xyz.y, xyz.z, w);
    const auto store = [&](std::size_t lane, auto four) SINEW_INLINE_LAMBDA {
        if (lane < count) std::memcpy(static_cast<void*>(&quad_of(lane)), &four, sizeof four);
    };
    const auto store_row = [&](std::size_t lane, Wide row) SINEW_INLINE_LAMBDA {
#if SINEW_LANES == 8
        store(lane, _mm256_castps256_ps128(row.native));
        store(lane + 4, _mm256_extractf128_ps(row.native, 1));
#else
        store(lane, row);
#endif
    };
    store_row(0, rows.xyz.x);
    store_row(1, rows.xyz.y);
    store_row(2, rows.xyz.z);
    store_row(3, rows.w);
}

/// Fills each lane with value_of(lane).
template <class ValueOf>
JPH_INLINE Wide fill(const ValueOf& value_of) {
#if SINEW_LANES == 8
    return Wide{value_of(0), value_of(1), value_of(2), value_of(3), value_of(4), value_of(5), value_of(6), value_of(7)};
#else
    return Wide{value_of(0), value_of(1), value_of(2), value_of(3)};
#endif
}

} // namespace sinew::substep
