#pragma once

#include <sinew/pose.hpp>

#include <glm/ext/vector_float4.hpp>
#include <glm/geometric.hpp>

#include <cstdint>

// The sleep test for joints.

namespace sinew::jolt {

/// Tells a joint at rest from one that is only slow. Jolt puts to sleep whatever stays within 3 cm for half a second,
/// which a pendulum does at the turn of its swing, and a door as its spring eases it shut.
struct JointRest {
    /// Of the distance that a free body may move and still fall asleep.
    static constexpr float share = 1.0F / 15;
    /// A tremor must not keep a heap awake for ever, so only this many aimless moves count.
    static constexpr std::uint8_t patience = 8;

    /// Whether it is further than `tolerance` from where this was last true. `reach` turns radians into metres.
    bool moves_on(const Pose& relative, float reach, float tolerance) {
        // Moves and turns share one vector. They would have to cancel exactly to hide each other.
        const glm::quat q = relative.rotation;
        const glm::vec4 now = glm::vec4(relative.position, 0) + glm::vec4(q.x, q.y, q.z, q.w) * (2 * reach);
        if (glm::distance(now, posture) <= tolerance) return false;
        posture = now;
        return true;
    }

    glm::vec4 posture{0};
    /// Since the joint was last changed or clearly under way: those that took it no nearer to a drive's target.
    std::uint8_t aimless_moves = 0;
};

} // namespace sinew::jolt
