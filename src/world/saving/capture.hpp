#pragma once

#include <sinew/snapshot.hpp>

// Taking a world to and from a snapshot in memory.

namespace sinew {

struct WorldCore;

/// Saves the world into `snapshot`, whose memory it uses again if nobody else holds it.
Result<> capture(WorldCore& core, Snapshot& snapshot);
/// One that a recording can start from, or go on from: it carries the level, and is not itself recorded as a save.
Result<Snapshot> capture_for_recording(WorldCore& core);

/// All or nothing.
Result<Restored> restore(WorldCore& core, const Snapshot& snapshot);

/// The backend wakes bodies without saying so, and they may not have been in a step yet.
void touch_awake_bodies(WorldCore& core);

} // namespace sinew
