#pragma once

#include "world_state.hpp"

#include <string_view>

// Bodies that are disabled or query-only. To the backend a disabled body is a static one with no shape, whose joints
// are disabled. The world keeps its velocity meanwhile.

namespace sinew {

struct WorldCore;

/// Refuses a query-only body if the backend would let it collide.
Result<> check_query_only(const WorldCore& core, bool query_only);
/// Refuses a disabled body. `consequence` ends the message.
Result<> check_enabled(const WorldState& state, std::uint32_t body, std::string_view consequence);

// For a change of a body that is disabled before or after it.
/// Call before the change. A velocity that a target or a character's walk gave ends with that.
BodyVelocity velocity_to_keep(const WorldCore& core, std::uint32_t body);
/// Call once the body has its new description.
void finish_switch(WorldCore& core, std::uint32_t body, bool was_enabled, BodyVelocity velocity);

} // namespace sinew
