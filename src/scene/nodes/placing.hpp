#pragma once

#include "nodes/affine.hpp"

// Between the matrices of nodes and the poses of bodies.

namespace sinew {

inline Pose pose_of(const Transform& transform) {
    return {transform.translation, transform.rotation};
}

/// Without its shear. The scale takes the signs of `usual_scale` where it can, so that a body below a mirror turns
/// smoothly, and is exactly that scale if it differs by rounding alone.
Transform split(const Affine& matrix, glm::vec3 usual_scale);

/// What is left of the matrix once the rotation that split gave is taken out: scale, and any shear.
glm::mat3 stretch_of(const Affine& matrix, const Transform& parts);

/// The transform with that scale that gives `world` below `parent`, as nearly as shear allows.
/// Empty if the parent is flat.
std::optional<Transform> local_under(const Affine& parent, const Affine& world, glm::vec3 scale);

/// For drawing. The matrix at that fraction of the way, with rotation and stretch blended apart so that it does not
/// shrink.
Affine between(const Affine& from, const Affine& to, float fraction, glm::vec3 usual_scale);

/// Weights of 0 and 1 give exactly the one and the other. Rotations take the shorter way, at a nearly even speed.
inline glm::vec3 mixed(glm::vec3 from, glm::vec3 to, float weight) {
    return weight == 1 ? to : from + (to - from) * weight;
}
Pose mixed(const Pose& from, const Pose& to, float weight);
Transform mixed(const Transform& from, const Transform& to, float weight);

/// Whether they differ by rounding alone.
bool nearly_equal(const Pose& a, const Pose& b);

/// The rigid move that takes one pose to the other: to_world(move, from) is `to`.
Pose move_between(const Pose& from, const Pose& to);

} // namespace sinew
