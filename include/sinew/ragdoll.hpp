#pragma once

#include <sinew/handle.hpp>
#include <sinew/pose.hpp>

#include <cstdint>

// Controlling a ragdoll in a Scene. rig.hpp describes one, and docs/ragdolls.md has the whole story.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types ragdolls
using RagdollId = Handle<struct RagdollKind>;

enum class RagdollMode : std::uint8_t {
    Animated, ///< Kinematic parts follow the pose, and shove what they meet.
    Powered,  ///< Dynamic parts, with motors that pull towards the pose.
    Limp,     ///< Dynamic parts, with a little friction in the joints.
};

struct RagdollControl {
    RagdollMode mode = RagdollMode::Animated;
    float weight = 1;   ///< 0 to 1, if powered or limp: how far the nodes show the bodies rather than the animation.
    float strength = 1; ///< 0 to 100, if powered. At 1 a limb recovers in 0.15 s, and sags by about a degree.
    float blend = 0;    ///< Seconds over which the nodes go from what they show now to what this asks for.
    /// If the hips are powered: whether they stay kinematic. Otherwise the figure keeps its pose but falls.
    bool pin_hips = true;
};

struct RagdollState {
    RagdollMode mode = RagdollMode::Animated; ///< Of the hips.
    bool blending = false;                    ///< Whether any part is still on its way to the last control.
    bool asleep = false;                      ///< Whether all of its parts are.
    bool face_up = false;                     ///< Whether the front of the hips points above the horizon.
    Pose hips{};                              ///< In the world, as shown.
};
// END generated

} // namespace sinew
