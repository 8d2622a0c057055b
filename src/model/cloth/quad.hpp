#pragma once

#include "simd.hpp"

#include <glm/ext/vector_float3.hpp>

#include <array>
#include <cstdint>

// Four floats at once: one particle, or one number of each of four constraints.

namespace sinew::cloth {

using Quad = simd::Floats<4>;
using QuadIndices = std::array<std::uint32_t, 4>;

SINEW_INLINE Quad quad(glm::vec3 v, float w = 0) {
    return Quad{v.x, v.y, v.z, w};
}

SINEW_INLINE glm::vec3 xyz(Quad q) {
    return {q[0], q[1], q[2]};
}

/// Of the first three lanes.
SINEW_INLINE float dot3(Quad a, Quad b) {
    const Quad product = a * b;
    return product[0] + product[1] + product[2];
}

/// Likewise. The last lane is 0.
SINEW_INLINE Quad cross3(Quad a, Quad b) {
    const Quad rolled = a * simd::shuffle<1, 2, 0, 3>(b) - simd::shuffle<1, 2, 0, 3>(a) * b;
    return simd::shuffle<1, 2, 0, 3>(rolled);
}

/// Four particles with a lane each, or as its transpose the same with a Quad each.
struct Quads {
    Quad x;
    Quad y;
    Quad z;
    Quad w;

    [[nodiscard]] SINEW_INLINE Quads transposed() const {
        const std::array<Quad, 4> columns = simd::transpose(x, y, z, w);
        return {columns[0], columns[1], columns[2], columns[3]};
    }
};

} // namespace sinew::cloth
