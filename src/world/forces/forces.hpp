#pragma once

#include <cstdint>

namespace sinew {

struct WorldCore;

void destroy_springs_of(WorldCore& core, std::uint32_t body);

} // namespace sinew
