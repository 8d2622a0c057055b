#pragma once

#include <sinew/backend.hpp>

#include <algorithm>

// Which pairs may collide: the symmetric matrix of layers, and the exceptions for single pairs, which come from
// set_pair_ignored and from joints.

namespace sinew {

struct WorldCore;
struct WorldState;

/// All layers collide, but for the pairs that would only cost time, such as scenery with scenery.
backend::LayerMatrix default_layer_matrix();

/// With the lower index first, as the backend wants it.
inline backend::BodyPair pair_of(std::uint32_t a, std::uint32_t b) {
    return {std::min(a, b), std::max(a, b)};
}

/// Whether the user or a joint keeps the two from colliding.
bool is_excepted(const WorldState& state, std::uint32_t a, std::uint32_t b);
/// Tells the backend what is_excepted now says of the pair.
void refresh_exception(WorldCore& core, std::uint32_t a, std::uint32_t b);

/// Forgets the exceptions of a body that is going.
void remove_exceptions(WorldCore& core, std::uint32_t body);

} // namespace sinew
