#pragma once

#include <sinew/character.hpp>
#include <sinew/error.hpp>

// Writing whole motion states, as a server sends them: corrections.cpp has the `apply` of both calls.

namespace sinew {

struct WorldCore;

Result<> check_row_counts(std::size_t objects, std::size_t values);
CharacterMotionState character_motion_state(const WorldCore& core, std::uint32_t character);

} // namespace sinew
