#pragma once

#include "ragdoll_view.hpp"

// Clips twist elbows and bend knees sideways. A hinge could follow that only by turning its frame, which a solver takes
// for an error and corrects late. So while it is powered, such a hinge is loosened into a ball joint with three motors.

namespace sinew {

/// The part's joint must exist.
bool is_loose_hinge(const RagdollView& ragdoll, std::uint32_t part);
/// Whether that rotation of a joint, which is a hinge, takes it too far off its axis.
bool strains_hinge(const JointModel& joint, glm::quat rotation);
/// What the user has set on its own axis stays.
void set_hinge_loose(const RagdollView& ragdoll, std::uint32_t part, bool loose);

} // namespace sinew
