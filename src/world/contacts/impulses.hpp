#pragma once

#include <sinew/error.hpp>

#include <glm/ext/vector_float3.hpp>

#include <cstdint>
#include <span>

// The solved impulse of a touching pair. A backend has it while the pair is awake, and the world keeps it from then on.

namespace sinew {

struct WorldCore;

/// As World::contact_impulse, by index.
Result<glm::vec3> contact_impulse(const WorldCore& core, std::uint32_t body, std::uint32_t other);

/// Call for bodies that have fallen asleep, before the next step.
void keep_resting_impulses(WorldCore& core, std::span<const std::uint32_t> sleepers);

} // namespace sinew
