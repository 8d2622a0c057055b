#pragma once

#include <cstdint>

namespace sinew {

struct WorldCore;

void cancel_target(WorldCore& core, std::uint32_t body);
/// Sets the velocities for a tick that has `ticks_left - 1` more after it in its frame.
void follow_targets(WorldCore& core, double dt, int ticks_left);

} // namespace sinew
