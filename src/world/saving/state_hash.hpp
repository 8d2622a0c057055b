#pragma once

#include <cstdint>

namespace sinew {

struct WorldCore;

/// Leaves out what depends on frame times, and the backend's caches, which show in the bodies a tick later.
std::uint64_t state_hash(const WorldCore& core);

} // namespace sinew
