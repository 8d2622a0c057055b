#pragma once

#include "balance.hpp"

// The stages of follow_animation. They work on the followers in the scratch.

namespace sinew::balancing {

/// assist.cpp. Adds the helping force to the followers' own. Returns false, and adds none, if the figure is lost.
bool keep_balance(const RagdollView& ragdoll, float dt);
/// What holds the figure up pushes as hard on the feet that stand, so that the ground feels its weight. It comes after
/// pass_through_ground, as it would drive a foot that passes into the ground.
void press_feet(const RagdollView& ragdoll, float dt);

/// How the centre of mass moves, from its place in the animation and square to the figure's up.
struct Sway {
    glm::vec3 offset{0};
    glm::vec3 velocity{0};
};

/// stepping.cpp. Moves the feet under a figure that sways, if it `steps`, and sets the height of its hips.
void move_feet(const RagdollView& ragdoll, const Sway& sway, bool steps, float dt);
/// Sets the goal: the animation where the figure is, with its legs bent to where its feet are.
void pose_legs(const RagdollView& ragdoll, const Sway& sway);

/// passing.cpp. A part does not collide with the ground, or with another part, where the animation takes it through.
void pass_through_ground(const RagdollView& ragdoll, float dt);
void pass_through_itself(const RagdollView& ragdoll);

/// falling.cpp. Sets the goal and the tone of a figure that has lost its balance.
void fall(const RagdollView& ragdoll, float dt);

/// The smoothstep curve, from 0 to 1.
inline float eased(float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

} // namespace sinew::balancing
