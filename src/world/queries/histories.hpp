#pragma once

#include "queries/query_extras.hpp"

// Keeps and reads the bodies' histories.

namespace sinew {

struct WorldState;

/// Adds the tick that has just run.
void extend_histories(WorldState& state);
/// Takes the offset from every past position.
void shift_histories(WorldState& state, glm::vec3 offset);
void forget_history(WorldState& state, std::uint32_t body);

Result<> check_ticks_ago(float ticks_ago);

/// The body of that history as it was, for a checked `ticks_ago` above 0. None if it was not there. Fails if the
/// history is too short. Valid until the world changes.
Result<std::optional<backend::PlacedBody>> body_as_it_was(const WorldState& state, std::uint32_t history,
                                                          float ticks_ago);

} // namespace sinew
