#pragma once

#include <sinew/scene.hpp>

#include <vector>

// What the debug drawing shows of a scene's animation, in the world and at the interpolated poses.

namespace sinew {

struct PoseMarkers {
    struct Segment {
        glm::vec3 from{0};
        glm::vec3 to{0};
        float radius = 0;
    };

    std::vector<Segment> bones;            ///< From each joint of a skin to those below it.
    std::vector<Segment> reaches;          ///< From the end of each IK chain to its target, and its middle to its pole.
    std::vector<Segment> footings;         ///< From the ground under a foot, 1 m along its normal.
    std::vector<Segment> springs;          ///< From each bone to the ball at its tip.
    std::vector<Segment> spring_colliders; ///< Capsules.
};

PoseMarkers markers_of(const Scene& scene);

} // namespace sinew
