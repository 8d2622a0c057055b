#pragma once

#include "forces/force_laws.hpp"

#include <vector>

// How force generators see the characters that feel them: as point masses with a shape, which never sleep.

namespace sinew {

struct WorldCore;

/// What the generators of one tick do to characters.
struct CharacterForces {
    std::vector<std::uint32_t> bodies; ///< Of those that feel forces.
    LayerMask layers{};                ///< That those are in.
    std::vector<glm::vec3> sums;       ///< N, by the index of the character. Empty if no generator can reach one.
};

/// Call before the generators of a tick.
void begin_character_forces(WorldCore& core);
/// Whether that is the body of an enabled character that feels forces. False for no_index.
bool feels_forces(const WorldCore& core, std::uint32_t body);

/// Gives the sample of such a body the character's mass, and its velocity without the walk, which drag would undo.
void sample_character(const WorldCore& core, std::uint32_t body, ForceSample& sample);
/// The share of such a body's capsule that is flesh: its mass over its material's density, over the capsule's volume.
float solid_share(const WorldCore& core, std::uint32_t body);
void add_character_force(WorldCore& core, std::uint32_t body, glm::vec3 force);

/// m/s^2 from all the generators of this tick, cut down to what the speed limit could use.
glm::vec3 forced_acceleration(const WorldCore& core, std::uint32_t character);

} // namespace sinew
