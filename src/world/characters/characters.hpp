#pragma once

#include "bodies/body_config.hpp"

#include <sinew/character.hpp>

#include <string_view>

// The calls that create and steer characters, and the guards that keep the calls for bodies from breaking one.
// character_momentum.cpp has the calls that throw them, and character_runner.hpp what they do in a tick.

namespace sinew {

struct WorldCore;
struct WorldState;

/// A description that would create the character as it stands now.
CharacterDesc character_desc(const WorldState& state, std::uint32_t character);
/// A character whose ground has been destroyed or disabled is in the air.
CharacterState character_state(const WorldCore& core, std::uint32_t character);

/// A disabled character stands on nothing.
void lift_if_disabled(WorldCore& core, std::uint32_t character);

/// Refuses a velocity that is not finite, or is above the world's limit.
/// Whether a character with that unit up can walk at that velocity.
bool is_level(glm::vec3 velocity, glm::vec3 up);
Result<> check_character_speed(const WorldState& state, std::string_view name, glm::vec3 velocity);
/// Refuses a backend without backend::CharacterDynamics.
Result<> check_character_dynamics(const WorldCore& core);
/// Leaves it airborne at that free velocity. Also wakes a dynamic ground, which loses the weight.
void leave_ground(WorldCore& core, std::uint32_t character, glm::vec3 velocity);

/// Refuses a character's body, and names the call to use instead.
Result<> check_no_character(const WorldState& state, std::uint32_t body, std::string_view instead);
/// Refuses a change that would break the character whose body this is, if it is one's.
Result<> check_character_survives(const WorldState& state, std::uint32_t body, const BodyConfig& changed);

} // namespace sinew
