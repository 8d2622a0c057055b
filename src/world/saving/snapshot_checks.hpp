#pragma once

#include "world_state.hpp"

namespace sinew {

/// Holds a state that came from a file to the rules that calls are held to, and fills in the links that files leave
/// out. Its stores and graphs have been found sound as they were read.
Result<> check_and_link(WorldState& state, std::span<const BodyMotion> motions, std::span<const JointMotion> joints);

} // namespace sinew
