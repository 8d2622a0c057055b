#pragma once

#include "ragdoll_view.hpp"

// Nothing can stop a kinematic part or a teleported character, so these keep them from doing harm.

namespace sinew {

/// Before the step: kinematic parts pass through what is too heavy for them, and meet again what they have left.
void pass_heavy_bodies(const RagdollView& ragdoll);
/// Before the step: where pinned hips are taken into a wall, the simulated parts pass through it. Their joints and
/// contacts could not both hold.
void pass_what_holds_the_trunk(const RagdollView& ragdoll);
/// Its character has been teleported, and passes through the dynamic bodies that it is now inside of.
void pass_bodies_in_capsule(const RagdollView& ragdoll);
/// After the step of a figure that is rising: what it has pushed goes no faster than it could have pushed it.
void calm_pushed_bodies(const RagdollView& ragdoll);

} // namespace sinew
