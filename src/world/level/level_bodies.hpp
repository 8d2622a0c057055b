#pragma once

#include <sinew/error.hpp>

#include <cstdint>

// Level bodies: static geometry whose coming and going is outside rollback. To the solver, the stores and a snapshot in
// memory they are bodies like any other. Their game ids keep them from moving anything else to another index.

namespace sinew {

struct WorldCore;
struct WorldState;

/// For a call that would change the body.
Result<> check_not_level_body(const WorldState& state, std::uint32_t body);
/// For a body that is being destroyed, of any kind.
void forget_level_body(WorldCore& core, std::uint32_t body);

} // namespace sinew
