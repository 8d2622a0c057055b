#pragma once

#include "bodies/body_config.hpp"

#include <sinew/character.hpp>

#include <string_view>

namespace sinew {

struct WorldCore;
struct WorldState;

CharacterDesc character_desc(const WorldState& state, std::uint32_t character);
CharacterState character_state(const WorldCore& core, std::uint32_t character);

/// Refuses a character's body, and names the call to use instead.
Result<> check_no_character(const WorldState& state, std::uint32_t body, std::string_view instead);
/// Refuses a change that would break the character whose body this is, if it is one's.
Result<> check_character_survives(const WorldState& state, std::uint32_t body, const BodyConfig& changed);

} // namespace sinew
