#pragma once

#include <sinew/backend.hpp>

#include <algorithm>

namespace sinew {

struct WorldCore;
struct WorldState;

backend::LayerMatrix default_layer_matrix();

inline backend::BodyPair pair_of(std::uint32_t a, std::uint32_t b) {
    return {std::min(a, b), std::max(a, b)};
}

/// Whether the user or a joint keeps the two from colliding.
bool is_excepted(const WorldState& state, std::uint32_t a, std::uint32_t b);
/// Tells the backend so.
void refresh_exception(WorldCore& core, std::uint32_t a, std::uint32_t b);

/// Forgets the exceptions of a body that is going.
void remove_exceptions(WorldCore& core, std::uint32_t body);

} // namespace sinew
