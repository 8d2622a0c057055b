#pragma once

#include <sinew/error.hpp>
#include <sinew/pose.hpp>

#include <cstdint>

// Which gravity zones act on which bodies in a tick, after priority, replace and stop.

namespace sinew {

struct WorldCore;

struct ZonePull {
    std::uint32_t body = 0; ///< An awake dynamic one, or a character's.
    std::int32_t priority = 0;
    std::uint32_t zone = 0;
};

/// Fills `core.scratch.zone_pulls`, in order of body and then of priority. Call it once nothing more is woken.
Result<> find_zone_pulls(WorldCore& core);

/// m/s^2 that the zone adds at that point to the world's gravity, which one that stops also takes away.
glm::vec3 added_gravity(const WorldCore& core, std::uint32_t zone, glm::vec3 point);

/// m/s^2 at a point of an awake dynamic body or a character's, before its gravity factor, by the zones that it is in.
/// It holds from the `forces` phase until the backend steps.
glm::vec3 gravity_on(const WorldCore& core, std::uint32_t body, glm::vec3 point);

} // namespace sinew
