#pragma once

#include "nodes/turning.hpp"
#include "ragdoll_model.hpp"

// Bending a pose of a ragdoll's parts. Each function takes the poses of all of them, in one frame.

namespace sinew {

glm::vec3 tip_of(const Limb& limb, std::span<const Pose> poses);
/// Where the part is joined to its parent.
glm::vec3 pivot_of(const RagdollModel& model, std::uint32_t part, std::span<const Pose> poses);

/// Turns a part about its joint, with all that hangs from it.
void turn_part(const RagdollModel& model, std::uint32_t top, glm::quat turn, std::span<Pose> poses);

/// Takes the limb's tip as near to the target as it goes. Its foot or hand stays turned as it is.
void reach(const RagdollModel& model, const Limb& limb, glm::vec3 target, std::span<Pose> poses);

/// The vector, shortened if it is longer than that.
inline glm::vec3 capped(glm::vec3 vector, float longest) {
    const float length = glm::length(vector);
    return length > longest ? vector * (longest / length) : vector;
}

} // namespace sinew
