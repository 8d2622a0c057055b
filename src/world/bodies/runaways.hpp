#pragma once

#include <sinew/backend.hpp>

// Bodies that a step has taken out of the world's bounds, or left with numbers that are not finite.

namespace sinew {

struct WorldCore;

/// False for a NaN.
inline bool is_in_bounds(const PhysicsSettings& physics, glm::vec3 point) {
    const glm::vec3 low = physics.bounds_min;
    const glm::vec3 high = physics.bounds_max;
    return point.x >= low.x && point.y >= low.y && point.z >= low.z && point.x <= high.x && point.y <= high.y &&
           point.z <= high.z;
}

/// Reports each, and puts it to sleep with all that is joined to it. The world's poses must not have been updated for
/// them. Returns how many bodies it put to sleep.
std::uint32_t stop_runaways(WorldCore& core, std::span<backend::MovedBody> runaways);

} // namespace sinew
