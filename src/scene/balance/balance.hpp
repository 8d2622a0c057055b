#pragma once

#include "ragdolls/ragdoll_view.hpp"

// What powered parts do beside their motors: they keep up with the animation and, if the hips are dynamic too, the
// figure keeps its balance, steps and falls. docs/active-ragdolls.md has the whole story.

namespace sinew {

/// Pushes the parts for this tick, and leaves the motors' goal and tone in the scratch if they are not the usual ones.
void follow_animation(const RagdollView& ragdoll, float dt);
/// After the step, for a figure that is assisted.
void weigh_on_ground(const RagdollView& ragdoll);
/// The root of an assisted figure has been teleported, and the parts go with it.
void follow_teleport(const RagdollView& ragdoll);
/// The part collides with the ground again.
void forget_ground(const RagdollView& ragdoll, std::uint32_t part);

/// m/s that a figure with that assist can just catch.
float fastest_stagger(const Physique& physique, float assist);
/// For a figure that is falling.
bool has_landed(const RagdollView& ragdoll);

/// The share of its natural frequency that a joint has left.
inline float firmness(const PartState& part) {
    return 1 / (1 + 7 * part.weakness);
}

} // namespace sinew
