#pragma once

#include "body_config.hpp"

// Creating, changing and destroying bodies: bodies.cpp has the `apply` of each such call. A change also reaches what
// hangs on the body, which is its contacts, joints, springs and kinematic target.

namespace sinew {

struct WorldCore;

/// The work of call::ChangeBody, which also a character's body may undergo.
Result<> change_body(WorldCore& core, std::uint32_t index, BodyConfig config);
/// Whether or not the body or the world allows sleep.
void put_to_sleep(WorldCore& core, std::uint32_t index);

} // namespace sinew
