#pragma once

#include "simd.hpp"

#include <sinew/animation.hpp>

#include <array>
#include <cmath>
#include <cstdint>

// SIMD for animation. Data is a structure of arrays: a lane for each node.

namespace sinew {

inline constexpr std::uint32_t lane_count = 4;

using Lanes = simd::Floats<lane_count>;
using LaneMask = Lanes::Mask;

SINEW_INLINE Lanes splat(float value) {
    return Lanes::splat(value);
}

/// Four quaternions, as their x, y, z and w. One of length 0 stays 0, which turns nothing.
inline void normalize(Lanes* q) {
    const Lanes scale = 1.0F / sqrt((q[0] * q[0] + q[1] * q[1]) + (q[2] * q[2] + q[3] * q[3]) + 1e-30F);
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

    std::array<Lanes, 10> rows{Lanes{}, Lanes{},  Lanes{},  Lanes{},  Lanes{},
                               Lanes{}, splat(1), splat(1), splat(1), splat(1)};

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
    SINEW_INLINE void blend_towards(const TransformBlock& other, Lanes weights) {
        const LaneMask none = weights == 0;
        if (!any(none | (weights == 1))) [[likely]]
            return blend_between(other, weights);
        const LaneMask whole = weights == 1;
        const Lanes side = select(rotation_dot(other) < 0, splat(-1), splat(1));
        const LaneMask keeps_rotation = none | has_rotation_of(other);
        std::array<Lanes, 4> turned;
        for (std::uint32_t i = 0; i < 4; ++i)
            turned[i] = rows[rotation + i] + (other.rows[rotation + i] * side - rows[rotation + i]) * weights;
        normalize(turned.data());
        SINEW_UNROLL
        for (std::uint32_t i = 0; i < 10; ++i) {
            const bool turns = i >= rotation && i < scale;
            const Lanes mixed = turns ? turned[i - rotation] : rows[i] + (other.rows[i] - rows[i]) * weights;
            rows[i] = select(turns ? keeps_rotation : none | (rows[i] == other.rows[i]), rows[i],
                             select(whole, other.rows[i], mixed));
        }
    }

    /// The same for weights that are neither. Subtracting the difference leaves what is equal as it is.
    SINEW_INLINE void blend_between(const TransformBlock& other, Lanes weights) {
        for (const std::uint32_t first : {translation, scale}) {
            for (std::uint32_t i = first; i < first + 3; ++i) rows[i] -= (rows[i] - other.rows[i]) * weights;
        }
        const Lanes side = select(rotation_dot(other) < 0, splat(-1), splat(1));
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

    SINEW_INLINE void copy_from(const TransformBlock& other) {
        SINEW_UNROLL
        for (std::uint32_t i = 0; i < 10; ++i) rows[i] = other.rows[i];
    }

    /// What `apply` needs to take this to the other. It is exactly the identity where they are equal.
    [[nodiscard]] SINEW_INLINE TransformBlock change_to(const TransformBlock& other) const {
        TransformBlock change;
        const std::array<Lanes, 4> turn = multiplied(&rows[rotation], &other.rows[rotation], -1);
        const LaneMask same = has_rotation_of(other);
        for (std::uint32_t i = 0; i < 4; ++i)
            change.rows[rotation + i] = select(same, change.rows[rotation + i], turn[i]);
        for (std::uint32_t i = 0; i < 3; ++i) {
            change.rows[translation + i] = other.rows[translation + i] - rows[translation + i];
            const LaneMask kept = (rows[scale + i] == 0) | (rows[scale + i] == other.rows[scale + i]);
            if (any(~kept)) change.rows[scale + i] = select(kept, splat(1), other.rows[scale + i] / rows[scale + i]);
        }
        return change;
    }

    /// The identity changes no bit.
    SINEW_INLINE void apply(const TransformBlock& change) {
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
