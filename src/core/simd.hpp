#pragma once

#include "platform/compiler.hpp"

#include <xsimd/xsimd.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>

// Several floats at once, on xsimd. Only operations that give the same bits with SSE, AVX, NEON and WebAssembly are
// here: those that IEEE 754 rounds exactly, and none that fuses, estimates or combines lanes.

namespace sinew::simd {

/// The result of a comparison, for each lane. `Mask{}` is all false.
template <class Batch>
struct Mask {
    Batch::batch_bool_type native;

    /// Lane i is bit i.
    SINEW_INLINE static Mask from_bits(unsigned lanes) { return {Batch::batch_bool_type::from_mask(lanes)}; }
    SINEW_INLINE friend unsigned bits(Mask a) { return static_cast<unsigned>(a.native.mask()); }
    SINEW_INLINE friend bool any(Mask a) { return xsimd::any(a.native); }

    SINEW_INLINE friend Mask operator~(Mask a) { return {~a.native}; }
    SINEW_INLINE friend Mask operator&(Mask a, Mask b) { return {a.native & b.native}; }
    SINEW_INLINE friend Mask operator|(Mask a, Mask b) { return {a.native | b.native}; }
    SINEW_INLINE void operator&=(Mask b) { native &= b.native; }
    SINEW_INLINE void operator|=(Mask b) { native |= b.native; }

    [[nodiscard]] SINEW_INLINE bool operator[](std::size_t lane) const { return (bits(*this) >> lane & 1) != 0; }
    void set(std::size_t lane, bool value) {
        auto words = std::bit_cast<std::array<std::int32_t, Batch::size>>(native);
        words[lane] = value ? -1 : 0;
        native = std::bit_cast<decltype(native)>(words);
    }
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are operators and types.
#define SINEW_LANE_OPERATOR(Result, op)                                                                                \
    SINEW_INLINE friend Result operator op(Vector a, Vector b) {                                                       \
        return Result{a.native op b.native};                                                                           \
    }                                                                                                                  \
    SINEW_INLINE friend Result operator op(Vector a, float b) {                                                        \
        return Result{a.native op Batch(b)};                                                                           \
    }                                                                                                                  \
    SINEW_INLINE friend Result operator op(float a, Vector b) {                                                        \
        return Result{Batch(a) op b.native};                                                                           \
    }
#define SINEW_LANE_ARITHMETIC(op)                                                                                      \
    SINEW_LANE_OPERATOR(Vector, op)                                                                                    \
    SINEW_INLINE void operator op## = (Vector b) {                                                                     \
        native = native op b.native;                                                                                   \
    }                                                                                                                  \
    SINEW_INLINE void operator op## = (float b) {                                                                      \
        native = native op Batch(b);                                                                                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

/// `Vector{}` is all zeros, and `Vector v;` is left as it is, like a float.
template <class Batch>
struct Vector {
    using Mask = simd::Mask<Batch>;
    static constexpr std::size_t size = Batch::size;

    Batch native;

    Vector() = default;
    SINEW_INLINE explicit Vector(std::same_as<Batch> auto batch) : native(batch) {}
    SINEW_INLINE Vector(float a, float b, float c, float d) : native(a, b, c, d) {}
    SINEW_INLINE Vector(float a, float b, float c, float d, float e, float f, float g, float h)
        : native(a, b, c, d, e, f, g, h) {}

    SINEW_INLINE static Vector splat(float value) { return Vector(Batch(value)); }

    [[nodiscard]] SINEW_INLINE float& operator[](std::size_t lane) { return reinterpret_cast<float*>(&native)[lane]; }
    [[nodiscard]] SINEW_INLINE float operator[](std::size_t lane) const {
        return reinterpret_cast<const float*>(&native)[lane];
    }

    SINEW_LANE_ARITHMETIC(+)
    SINEW_LANE_ARITHMETIC(-)
    SINEW_LANE_ARITHMETIC(*)
    SINEW_LANE_OPERATOR(Mask, ==)
    SINEW_LANE_OPERATOR(Mask, !=)
    SINEW_LANE_OPERATOR(Mask, <)
    SINEW_LANE_OPERATOR(Mask, <=)
    SINEW_LANE_OPERATOR(Mask, >)
    SINEW_LANE_OPERATOR(Mask, >=)

    SINEW_INLINE friend Vector operator-(Vector a) { return Vector(-a.native); }
    SINEW_INLINE friend Vector abs(Vector a) { return Vector(xsimd::abs(a.native)); }
    SINEW_INLINE friend Vector select(Mask mask, Vector yes, Vector no) {
        return Vector(xsimd::select(mask.native, yes.native, no.native));
    }

#if XSIMD_WITH_NEON64
    // With NEON, xsimd refines an estimate, which does not round as IEEE 754 does.
    SINEW_INLINE friend Vector operator/(Vector a, Vector b) { return Vector(Batch(vdivq_f32(a.native, b.native))); }
    SINEW_INLINE friend Vector sqrt(Vector a) { return Vector(Batch(vsqrtq_f32(a.native))); }
#else
    static_assert(!XSIMD_WITH_NEON, "32-bit ARM has no exact division of lanes");
    SINEW_INLINE friend Vector operator/(Vector a, Vector b) { return Vector(a.native / b.native); }
    SINEW_INLINE friend Vector sqrt(Vector a) { return Vector(xsimd::sqrt(a.native)); }
#endif
    SINEW_INLINE friend Vector operator/(Vector a, float b) { return a / splat(b); }
    SINEW_INLINE friend Vector operator/(float a, Vector b) { return splat(a) / b; }
    SINEW_INLINE void operator/=(Vector b) { *this = *this / b; }
    SINEW_INLINE void operator/=(float b) { *this = *this / b; }

    // a < b ? a : b, and a > b ? a : b. NEON's own differ from those for zeros of either sign and for NaN.
#if XSIMD_WITH_SSE2
    SINEW_INLINE friend Vector min(Vector a, Vector b) { return Vector(xsimd::min(b.native, a.native)); }
    SINEW_INLINE friend Vector max(Vector a, Vector b) { return Vector(xsimd::max(b.native, a.native)); }
#else
    SINEW_INLINE friend Vector min(Vector a, Vector b) { return select(a < b, a, b); }
    SINEW_INLINE friend Vector max(Vector a, Vector b) { return select(a > b, a, b); }
#endif
};

#undef SINEW_LANE_ARITHMETIC
#undef SINEW_LANE_OPERATOR

template <std::size_t Lanes>
using Floats = Vector<xsimd::make_sized_batch_t<float, Lanes>>;

/// Picks lanes by number. Those of `b` follow those of `a`.
template <std::uint32_t... Lanes, class Batch>
SINEW_INLINE Vector<Batch> shuffle(Vector<Batch> a, Vector<Batch> b) {
    using Order = xsimd::batch_constant<std::uint32_t, typename Batch::arch_type, Lanes...>;
    return Vector<Batch>(xsimd::shuffle(a.native, b.native, Order{}));
}

template <std::uint32_t... Lanes, class Batch>
SINEW_INLINE Vector<Batch> shuffle(Vector<Batch> a) {
    return shuffle<Lanes...>(a, a);
}

/// Turns four rows into four columns, within each group of four lanes.
template <class Batch>
SINEW_INLINE std::array<Vector<Batch>, 4> transpose(Vector<Batch> a, Vector<Batch> b, Vector<Batch> c,
                                                    Vector<Batch> d) {
    // Two lanes of each of two vectors, which is one instruction with SSE and AVX.
    const auto pick = []<std::uint32_t I, std::uint32_t J>(Vector<Batch> x, Vector<Batch> y) SINEW_INLINE_LAMBDA {
        if constexpr (Batch::size == 4)
            return shuffle<I, J, I + 4, J + 4>(x, y);
        else
            return shuffle<I, J, I + 8, J + 8, I + 4, J + 4, I + 12, J + 12>(x, y);
    };
    const auto low_ab = pick.template operator()<0, 1>(a, b);
    const auto low_cd = pick.template operator()<0, 1>(c, d);
    const auto high_ab = pick.template operator()<2, 3>(a, b);
    const auto high_cd = pick.template operator()<2, 3>(c, d);
    return {pick.template operator()<0, 2>(low_ab, low_cd), pick.template operator()<1, 3>(low_ab, low_cd),
            pick.template operator()<0, 2>(high_ab, high_cd), pick.template operator()<1, 3>(high_ab, high_cd)};
}

} // namespace sinew::simd
