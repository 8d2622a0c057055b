#pragma once

#include <sinew/animation.hpp>

#include <array>
#include <cmath>
#include <cstdint>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

// SIMD for animation, by the vector extensions of GCC and Clang. Data is a structure of arrays: a lane for each node.

namespace sinew {

inline constexpr std::uint32_t lane_count = 4;

using Lanes = float __attribute__((vector_size(16)));
using LaneMask = std::int32_t __attribute__((vector_size(16))); ///< Each lane is 0 or -1, as comparisons give.
/// Two rows at once. It is never passed by value, as the way to do that depends on the instruction set.
// NOLINTNEXTLINE(modernize-use-using): Clang lowers an alignment only in a typedef.
typedef float Wide __attribute__((vector_size(32), aligned(16), may_alias));

// NOLINTBEGIN(bugprone-macro-parentheses): these cannot be functions, for that reason.
#define SINEW_JOINED(low, high) __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7)
#define SINEW_LOW(wide) __builtin_shufflevector(wide, wide, 0, 1, 2, 3)
#define SINEW_HIGH(wide) __builtin_shufflevector(wide, wide, 4, 5, 6, 7)
// NOLINTEND(bugprone-macro-parentheses)

/// That row and the next.
[[gnu::always_inline]] inline Wide& pair_at(Lanes& row) {
    return reinterpret_cast<Wide&>(row);
}
[[gnu::always_inline]] inline const Wide& pair_at(const Lanes& row) {
    return reinterpret_cast<const Wide&>(row);
}

#if defined(__x86_64__) && !defined(__AVX2__)
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(auto work) {
    work();
}

/// Runs the same arithmetic in fewer instructions where the processor has them. `work` must be inlined by force.
void with_best_instructions(auto work) {
    __builtin_cpu_supports("avx2") ? with_avx2(work) : work();
}
#else
void with_best_instructions(auto work) {
    work();
}
#endif

inline Lanes splat(float value) {
    return Lanes{value, value, value, value};
}

inline Lanes square_root(Lanes v) {
#ifdef __SSE__
    return _mm_sqrt_ps(v);
#else
    return Lanes{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
#endif
}

inline bool any(LaneMask mask) {
#ifdef __SSE__
    return _mm_movemask_ps(Lanes(mask)) != 0;
#else
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
#endif
}

inline Lanes select(LaneMask mask, Lanes where_set, Lanes elsewhere) {
    return Lanes((LaneMask(where_set) & mask) | (LaneMask(elsewhere) & ~mask));
}

/// Four quaternions, as their x, y, z and w. One of length 0 stays 0, which turns nothing.
inline void normalize(Lanes* q) {
    const Lanes scale = 1.0F / square_root((q[0] * q[0] + q[1] * q[1]) + (q[2] * q[2] + q[3] * q[3]) + 1e-30F);
    for (int i = 0; i < 4; ++i) q[i] *= scale;
}

/// The products of four pairs of quaternions. With `sign` -1, the first of each is conjugated.
inline std::array<Lanes, 4> multiplied(const Lanes* a, const Lanes* b, float sign) {
    const Lanes x = a[0] * sign;
    const Lanes y = a[1] * sign;
    const Lanes z = a[2] * sign;
    return {(a[3] * b[0] + x * b[3]) + (y * b[2] - z * b[1]), (a[3] * b[1] + y * b[3]) + (z * b[0] - x * b[2]),
            (a[3] * b[2] + z * b[3]) + (x * b[1] - y * b[0]), (a[3] * b[3] - x * b[0]) - (y * b[1] + z * b[2])};
}

/// The local transforms of four neighbouring nodes, component by component.
struct TransformBlock {
    static constexpr std::uint32_t translation = 0;
    static constexpr std::uint32_t rotation = 3;
    static constexpr std::uint32_t scale = 7;
    static constexpr Lanes ones{1, 1, 1, 1};

    std::array<Lanes, 10> rows{Lanes{}, Lanes{}, Lanes{}, Lanes{}, Lanes{}, Lanes{}, ones, ones, ones, ones};

    [[nodiscard]] Transform get(std::uint32_t lane) const {
        return {{rows[0][lane], rows[1][lane], rows[2][lane]},
                glm::quat::wxyz(rows[6][lane], rows[3][lane], rows[4][lane], rows[5][lane]),
                {rows[7][lane], rows[8][lane], rows[9][lane]}};
    }

    void set(std::uint32_t lane, const Transform& value) {
        for (int i = 0; i < 3; ++i) {
            rows[translation + i][lane] = value.translation[i];
            rows[scale + i][lane] = value.scale[i];
        }
        for (int i = 0; i < 4; ++i) rows[rotation + i][lane] = value.rotation[i];
    }

    [[nodiscard]] Lanes rotation_dot(const TransformBlock& other) const {
        const Lanes* a = &rows[rotation];
        const Lanes* b = &other.rows[rotation];
        return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
    }
    [[nodiscard]] LaneMask has_rotation_of(const TransformBlock& other) const {
        const Lanes* a = &rows[rotation];
        const Lanes* b = &other.rows[rotation];
        return (a[0] == b[0]) & (a[1] == b[1]) & (a[2] == b[2]) & (a[3] == b[3]);
    }

    /// Weights of exactly 0 and 1 give exactly this and the other. What is equal in both keeps its bits, or a node that
    /// no clip moves would depend on the fades that went before, which a snapshot does not hold. Rotations blend by
    /// normalised lerp, the shorter way round.
    [[gnu::always_inline]] void blend_towards(const TransformBlock& other, Lanes weights) {
        const LaneMask none = weights == 0;
        if (!any(none | (weights == 1))) [[likely]]
            return blend_between(other, weights);
        const LaneMask whole = weights == 1;
        const Lanes side = select(rotation_dot(other) < 0, -ones, ones);
        const LaneMask keeps_rotation = none | has_rotation_of(other);
        std::array<Lanes, 4> turned;
        for (std::uint32_t i = 0; i < 4; ++i)
            turned[i] = rows[rotation + i] + (other.rows[rotation + i] * side - rows[rotation + i]) * weights;
        normalize(turned.data());
#pragma GCC unroll 10
        for (std::uint32_t i = 0; i < 10; ++i) {
            const bool turns = i >= rotation && i < scale;
            const Lanes mixed = turns ? turned[i - rotation] : rows[i] + (other.rows[i] - rows[i]) * weights;
            rows[i] = select(turns ? keeps_rotation : none | (rows[i] == other.rows[i]), rows[i],
                             select(whole, other.rows[i], mixed));
        }
    }

    /// The same for weights that are neither. Subtracting the difference leaves what is equal as it is.
    [[gnu::always_inline]] void blend_between(const TransformBlock& other, Lanes weights) {
        const Wide both = SINEW_JOINED(weights, weights);
        for (const std::uint32_t i : {translation, scale}) {
            pair_at(rows[i]) -= (pair_at(rows[i]) - pair_at(other.rows[i])) * both;
            rows[i + 2] -= (rows[i + 2] - other.rows[i + 2]) * weights;
        }
        const Lanes side = select(rotation_dot(other) < 0, -ones, ones);
        const LaneMask same = has_rotation_of(other);
        std::array<Lanes, 4> turned;
        for (std::uint32_t i = 0; i < 4; ++i)
            turned[i] = rows[rotation + i] + (other.rows[rotation + i] * side - rows[rotation + i]) * weights;
        normalize(turned.data());
        if (!any(same)) [[likely]] {
            for (std::uint32_t i = 0; i < 4; ++i) rows[rotation + i] = turned[i];
        } else {
            for (std::uint32_t i = 0; i < 4; ++i) rows[rotation + i] = select(same, rows[rotation + i], turned[i]);
        }
    }

    [[gnu::always_inline]] void copy_from(const TransformBlock& other) {
#pragma GCC unroll 5
        for (std::uint32_t i = 0; i < 10; i += 2) pair_at(rows[i]) = pair_at(other.rows[i]);
    }

    /// What `apply` needs to take this to the other. It is exactly the identity where they are equal.
    [[nodiscard, gnu::always_inline]] TransformBlock change_to(const TransformBlock& other) const {
        TransformBlock change;
        const std::array<Lanes, 4> turn = multiplied(&rows[rotation], &other.rows[rotation], -1);
        const LaneMask same = has_rotation_of(other);
        for (std::uint32_t i = 0; i < 4; ++i)
            change.rows[rotation + i] = select(same, change.rows[rotation + i], turn[i]);
        for (std::uint32_t i = 0; i < 3; ++i) {
            change.rows[translation + i] = other.rows[translation + i] - rows[translation + i];
            const LaneMask kept = (rows[scale + i] == 0) | (rows[scale + i] == other.rows[scale + i]);
            if (any(~kept)) change.rows[scale + i] = select(kept, ones, other.rows[scale + i] / rows[scale + i]);
        }
        return change;
    }

    /// The identity changes no bit.
    [[gnu::always_inline]] void apply(const TransformBlock& change) {
        const std::array<Lanes, 4> turned = multiplied(&rows[rotation], &change.rows[rotation], 1);
        const LaneMask still = change.has_rotation_of({});
        for (std::uint32_t i = 0; i < 4; ++i) rows[rotation + i] = select(still, rows[rotation + i], turned[i]);
        for (std::uint32_t i = 0; i < 3; ++i) {
            const Lanes move = change.rows[translation + i];
            rows[translation + i] = select(move == 0, rows[translation + i], rows[translation + i] + move);
            rows[scale + i] *= change.rows[scale + i];
        }
    }
};

} // namespace sinew
