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

inline constexpr glm::vec3 default_up{0, 1, 0};
/// Leaves a direction of unit length untouched, so that writing back what was read changes no bit.
glm::vec3 unit_up(glm::vec3 up);
/// The shortest rotation from +Y to a unit `up`. For -Y it is half a turn about Z.
glm::quat tilt_to(glm::vec3 up);
/// The turn about +Y, and then the tilt.
glm::quat facing_rotation(float facing, glm::vec3 up);
/// The facing whose rotation is nearest to that one.
float facing_of(glm::quat rotation, glm::vec3 up);

/// m by which a character's body is smaller than the character, all round. The solver would push with unlimited
/// strength whatever that body met, so this is more than the default contact margin.
inline constexpr float character_skin = 0.025F;

} // namespace sinew
