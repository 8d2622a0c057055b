#pragma once

#include "segments.hpp"

#include <sinew/rig.hpp>

// Joints for fitted parts: hinges for elbows and knees, and cone-twist joints for the rest. docs/rigging.md has a table
// of their ranges.

namespace sinew::fitting {

struct JointSite {
    Segment segment;
    Pose parent;
    Pose own;
    glm::vec3 outward; ///< To its own side of the figure.
    /// How the figure's clips turn it from its rest, with the parent held at rest.
    std::vector<glm::quat> seen_turns;
    bool continues_a_chain = false; ///< Its parent is a link of the same kind.
};

/// With the limits of a real body, widened some way to hold the rest pose and the clips.
RagdollJoint fit_joint(const JointSite& site, const BodyPlan& plan);

/// For a bone along that unit vector, of which nothing else is known.
RagdollJoint plain_joint(glm::vec3 direction, const Pose& parent, const Pose& own);

/// Makes it the same joint as seen from its other body.
void swap_ends(RagdollJoint& joint);

/// Both frames at the part's own joint with X along a unit axis, so that every angle is 0 at rest.
JointFrames frames_along(glm::vec3 axis, const Pose& parent, const Pose& own);

} // namespace sinew::fitting
