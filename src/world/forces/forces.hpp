#pragma once

#include <cstdint>

// Creating, changing and destroying force generators, and the environments that are made of them. Each change wakes the
// bodies that it affects. force_runner.hpp has what generators do in a tick.

namespace sinew {

struct WorldCore;

/// For a body that is being destroyed.
void destroy_springs_of(WorldCore& core, std::uint32_t body);

} // namespace sinew
