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

    /// Weights of exactly 0 and 1 give exactly this and the other. What is equal in both keeps its bits, or a node that
    /// no clip moves would depend on the fades that went before, which a snapshot does not hold. Rotations blend by
    /// normalised lerp, the shorter way round.
    void blend_towards(const TransformBlock& other, Lanes weights) {
        const Lanes* ours = &rows[rotation];
        const Lanes* theirs = &other.rows[rotation];
        const Lanes dot = (ours[0] * theirs[0] + ours[1] * theirs[1]) + (ours[2] * theirs[2] + ours[3] * theirs[3]);
        const Lanes side = select(dot < 0, -ones, ones);
        std::array<Lanes, 10> mixed;
        for (std::uint32_t i = 0; i < rows.size(); ++i) {
            const Lanes target = i >= rotation && i < scale ? other.rows[i] * side : other.rows[i];
            mixed[i] = rows[i] + (target - rows[i]) * weights;
        }
        normalize(&mixed[rotation]);
        const LaneMask same_rotation =
            (ours[0] == theirs[0]) & (ours[1] == theirs[1]) & (ours[2] == theirs[2]) & (ours[3] == theirs[3]);
        for (std::uint32_t i = 0; i < rows.size(); ++i) {
            const LaneMask same = i >= rotation && i < scale ? same_rotation : rows[i] == other.rows[i];
            rows[i] = select((weights == 0) | same, rows[i], select(weights == 1, other.rows[i], mixed[i]));
        }
    }
};

} // namespace sinew
