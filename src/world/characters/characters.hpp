#pragma once

#include "bodies/body_config.hpp"

#include <sinew/character.hpp>

#include <string_view>

// The calls that create and steer characters, and the guards that keep the calls for bodies from breaking one.
// character_runner.hpp has what they do in a tick.

namespace sinew {

struct WorldCore;
struct WorldState;

/// A description that would create the character as it stands now.
CharacterDesc character_desc(const WorldState& state, std::uint32_t character);
/// A character whose ground has been destroyed or disabled is in the air.
CharacterState character_state(const WorldCore& core, std::uint32_t character);

/// A disabled character stands on nothing.
void lift_if_disabled(WorldCore& core, std::uint32_t character);

/// Refuses a character's body, and names the call to use instead.
Result<> check_no_character(const WorldState& state, std::uint32_t body, std::string_view instead);
/// Refuses a change that would break the character whose body this is, if it is one's.
Result<> check_character_survives(const WorldState& state, std::uint32_t body, const BodyConfig& changed);

} // namespace sinew
