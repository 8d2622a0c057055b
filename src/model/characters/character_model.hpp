#pragma once

#include <sinew/character.hpp>
#include <sinew/shape.hpp>

// A character's checks and geometry, which the world and the backends share.

namespace sinew {

Result<> check_character(const CharacterDesc& desc);
Result<> check_character_mass(float mass);

/// The shape of a character's body, with its origin at the feet.
Shape character_shape(float radius, float height);
/// The same angle, from -pi to pi.
float wrapped_facing(float facing);
glm::quat facing_rotation(float facing);

/// m by which a character's body is smaller than the character, all round. The solver would push with unlimited
/// strength whatever that body met, so this is more than the default contact margin.
inline constexpr float character_skin = 0.025F;

} // namespace sinew
