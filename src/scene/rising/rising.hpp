#pragma once

#include "ragdolls/ragdoll_view.hpp"

// Getting up: which clip to rise with, where to stand, and how to get there without going through the ground.
// Poses are those of all the ragdoll's parts, in the world.

namespace sinew {

// ---- standing_place.cpp

/// The one whose first pose is most like `lying`, whichever way that is turned.
ClipIndex likest_clip(const RagdollView& ragdoll, std::span<const Pose> lying, std::span<const ClipIndex> clips);

struct StandingPlace {
    Pose root{};
    BodyId ground{};
    glm::quat slope = no_rotation; ///< As in Rising.
};

/// Where the root must be for the animation, which is that clip's if there is one, to start where the figure lies.
StandingPlace standing_place(const RagdollView& ragdoll, std::span<const Pose> lying, ClipIndex clip);
/// The level move that takes the parts out of any wall between them and the hips.
glm::vec3 way_out_of_walls(const RagdollView& ragdoll, std::span<const Pose> poses);

// ---- rising_pose.cpp

/// The pose of the hips on the root, from the animated one and the held one with that weight.
Pose rising_hips(const RagdollView& ragdoll, const Pose& animated, const Pose& held, float weight);
/// Changes what the limbs show, so that the feet are drawn under the body and the hands leave the ground last.
void gather_limbs(const RagdollView& ragdoll);
/// Sets the lean and the lift for what the bones show now. Returns whether they have changed.
bool keep_above_ground(const RagdollView& ragdoll, float dt);
/// Moves the held pose away from a wall that the blend would swing through. Returns whether it has.
bool keep_out_of_walls(const RagdollView& ragdoll, float dt);

// ---- riding.cpp

/// Starts a ride, if the ground is a kinematic body.
void start_ride(const RagdollView& ragdoll, BodyId ground);
/// Moves the root as its platform is likely to move in this tick, and after the step as it has.
void lead_ride(const RagdollView& ragdoll);
void follow_ride(const RagdollView& ragdoll);

} // namespace sinew
