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
    Balanced, ///< Powered, hips and all. A bounded force helps it to stand, until it is knocked down.
};

struct RagdollControl {
    RagdollMode mode = RagdollMode::Animated;
    float weight = 1;   ///< 0 to 1, if powered or limp: how far the nodes show the bodies rather than the animation.
    float strength = 1; ///< 0 to 100, if powered. At 1 a limb recovers in 0.15 s, and sags by about a degree.
    float blend = 0;    ///< Seconds over which the nodes go from what they show now to what this asks for.
    /// If the hips are powered: whether they stay kinematic. Otherwise the figure keeps its pose but falls.
    bool pin_hips = true;
    float damping = 1; ///< 0 to 10, if powered. At 1 a limb just fails to overshoot.
    float assist = 1;  ///< 0 to 10, if balanced: scales the bounds on the helping force. With less it falls sooner.
    bool brace = true; ///< If balanced: whether it falls with its arms out and its head held clear of the ground.
};

/// How a figure stands, or lies.
enum class Posture : std::uint8_t {
    Upright,    ///< It is where the animation has it.
    Staggering, ///< It gives way to a hit, or steps to catch itself or to get back to its place.
    Falling,    ///< It has lost its balance.
    Down,       ///< It has landed, or its hips are limp or unpinned.
    Rising,     ///< It is getting up.
};

struct RagdollState {
    RagdollMode mode = RagdollMode::Animated; ///< Of the hips.
    bool blending = false;                    ///< Whether any part is still on its way to the last control.
    bool asleep = false;                      ///< Whether all of its parts are.
    bool face_up = false;                     ///< Whether the front of the hips points above the horizon.
    Pose hips{};                              ///< In the world, as shown.
    Posture posture = Posture::Upright;
    glm::vec3 assist_force{0};  ///< N that helped it to stand in the last tick.
    glm::vec3 assist_torque{0}; ///< N m likewise, about its centre of mass.
};

/// What a paired character does while its figure is down.
enum class FallenCapsule : std::uint8_t {
    Stays,    ///< It stands where the figure left it.
    Follows,  ///< It stands over the figure's hips.
    Disabled, ///< It is switched off until the figure gets up.
};

/// How a figure meets the world, whatever its mode.
struct RagdollSettings {
    bool query_only = false; ///< Queries find its kinematic parts, and nothing else does.
    /// kg of the heaviest body that its kinematic parts push. They pass through heavier ones.
    float max_pushed_mass = infinity;
    FallenCapsule fallen_capsule = FallenCapsule::Stays;
};

/// What a figure has done.
enum class RagdollEventType : std::uint8_t {
    BalanceLost, ///< A balanced figure has begun to fall.
    Landed,      ///< That fall has ended, and it lies limp.
    Up,          ///< A figure has finished getting up.
};

/// A figure has lost its balance, landed or got up.
struct RagdollEvent {
    RagdollEventType type = RagdollEventType::BalanceLost;
    RagdollId ragdoll{};
    std::uint64_t tick = 0; ///< The world's tick count once its tick has run.
};
// END generated

} // namespace sinew
