#pragma once

#include <sinew/pose.hpp>

#include <cstdint>

// The gravity of characters, in the `characters` phase.

namespace sinew {

struct WorldCore;

/// m/s^2 at the middle of its capsule, with its gravity factor.
glm::vec3 character_gravity(const WorldCore& core, std::uint32_t character);

/// Turns its up against that. With no gravity it keeps the up that it has.
void align_to_gravity(WorldCore& core, std::uint32_t character);

} // namespace sinew
