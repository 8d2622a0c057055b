#pragma once

#include <glm/ext/vector_float3.hpp>

#include <array>
#include <cmath>
#include <cstdint>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

// Four floats at once: one particle, or one number of each of four constraints. Every operation is one that IEEE 754
// rounds exactly, so the instruction set changes no result.

namespace sinew::cloth {

using Quad = float __attribute__((vector_size(16)));
using QuadIndices = std::array<std::uint32_t, 4>;

[[gnu::always_inline]] inline Quad quad(glm::vec3 v, float w = 0) {
    return Quad{v.x, v.y, v.z, w};
}

[[gnu::always_inline]] inline glm::vec3 xyz(Quad q) {
    return {q[0], q[1], q[2]};
}

[[gnu::always_inline]] inline Quad square_root(Quad v) {
#ifdef __SSE__
    return _mm_sqrt_ps(v);
#else
    return Quad{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
#endif
}

/// Of the first three lanes.
[[gnu::always_inline]] inline float dot3(Quad a, Quad b) {
    const Quad product = a * b;
    return product[0] + product[1] + product[2];
}

/// Likewise. The last lane is 0.
[[gnu::always_inline]] inline Quad cross3(Quad a, Quad b) {
    const Quad rolled = a * __builtin_shufflevector(b, b, 1, 2, 0, 3) - __builtin_shufflevector(a, a, 1, 2, 0, 3) * b;
    return __builtin_shufflevector(rolled, rolled, 1, 2, 0, 3);
}

/// Four particles with a lane each, or as its transpose the same with a Quad each.
struct Quads {
    Quad x;
    Quad y;
    Quad z;
    Quad w;

    [[nodiscard, gnu::always_inline]] Quads transposed() const {
        const Quad low_xy = __builtin_shufflevector(x, y, 0, 4, 1, 5);
        const Quad high_xy = __builtin_shufflevector(x, y, 2, 6, 3, 7);
        const Quad low_zw = __builtin_shufflevector(z, w, 0, 4, 1, 5);
        const Quad high_zw = __builtin_shufflevector(z, w, 2, 6, 3, 7);
        return {__builtin_shufflevector(low_xy, low_zw, 0, 1, 4, 5),
                __builtin_shufflevector(low_xy, low_zw, 2, 3, 6, 7),
                __builtin_shufflevector(high_xy, high_zw, 0, 1, 4, 5),
                __builtin_shufflevector(high_xy, high_zw, 2, 3, 6, 7)};
    }
};

} // namespace sinew::cloth
