#pragma once

#include <cstdint>

/// Of a default world on jolt after one step, with a default sphere and a default character at x = 3. Each language's
/// defaults must give it.
inline constexpr std::uint64_t default_world_hash = 0x5b88def2f2d61d4;
