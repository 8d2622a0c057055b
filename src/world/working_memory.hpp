#pragma once

#include <cstddef>

// Upper bounds on what a call allocates, for reserve_memory. They allow for every array doubling at once.

namespace sinew {

struct SnapshotData;
struct WorldCore;

/// For a call that changes the world, and for a tick but for its solver and its new contacts.
std::size_t bytes_for_change(const WorldCore& core);
std::size_t bytes_for_capture(const WorldCore& core);
std::size_t bytes_for_restore(const WorldCore& core, const SnapshotData& target);

} // namespace sinew
