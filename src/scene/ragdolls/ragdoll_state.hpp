#pragma once

#include "active_state.hpp"
#include "blending/ramp.hpp"
#include "nodes/affine.hpp"

#include <sinew/scene.hpp>

// A ragdoll's share of the scene's state, and what is worked out from it.

namespace sinew {

struct PartState {
    BodyId body{};
    JointId joint{};
    RagdollMode mode = RagdollMode::Animated;
    float strength = 1;
    Ramp weight{}; ///< Of the body's pose, or for a kinematic part of the held one, against the animation.
    Ramp hold{};   ///< How far the nodes that move with it keep their held transforms, against the animation.

    glm::quat slack = no_rotation;  ///< Turns its joint's limits so that they take in the pose.
    std::optional<glm::vec3> aim{}; ///< The angles that its motors were last given.

    float damping = 1;
    float weakness = 0;         ///< 0 to 1, from a hit.
    BodyId ground{};            ///< That the animation has it on or in.
    bool passes_ground = false; ///< It does not collide with that.
};

template <>
struct Record<PartState> {
    static constexpr std::string_view name = "PartState";
    static constexpr std::uint32_t always_hashed = 8;
    static void fields(auto&& visit) {
        visit(1, "body", &PartState::body);
        visit(2, "joint", &PartState::joint);
        visit(3, "mode", &PartState::mode);
        visit(4, "strength", &PartState::strength);
        visit(5, "weight", &PartState::weight);
        visit(6, "hold", &PartState::hold);
        visit(7, "slack", &PartState::slack);
        visit(8, "aim", &PartState::aim);
        visit(9, "damping", &PartState::damping);
        visit(10, "weakness", &PartState::weakness);
        visit(11, "ground", &PartState::ground);
        visit(12, "passes_ground", &PartState::passes_ground);
    }
};

/// Ties a ragdoll's root to a character controller.
struct Pairing {
    CharacterId character{};
    BodyId body{};             ///< The character's.
    Pose offset{};             ///< Of the ragdoll's root, on the character.
    glm::vec3 seen{0};         ///< The character's position after the last tick.
    bool switched_off = false; ///< The character has been disabled for the figure's fall.
};

template <>
struct Record<Pairing> {
    static constexpr std::string_view name = "Pairing";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "character", &Pairing::character);
        visit(2, "body", &Pairing::body);
        visit(3, "offset", &Pairing::offset);
        visit(4, "seen", &Pairing::seen);
        visit(5, "switched_off", &Pairing::switched_off);
    }
};

struct RagdollRecord {
    std::vector<PartState> parts{};
    /// By bone: the pose on its parent part, or for the hips on the ragdoll's root, and the scale in the world.
    std::vector<Transform> held_bones{};
    std::vector<Transform> held_locals{}; ///< From the ragdoll's root on, or empty while nothing is held.
    /// Pairs of parts that overlapped when physics took over, and that do not collide until they have parted.
    std::vector<std::array<std::uint32_t, 2>> tangled{};
    bool pin_hips = true;
    bool jumped = true; ///< Its kinematic parts have been teleported since the last tick.
    std::optional<Pairing> pairing{};

    RagdollSettings settings{};
    // Of the control, while it is balanced.
    float weight = 1;
    float assist = 1;
    bool brace = true;

    std::optional<float> reaction{}; ///< Seconds for which a hit keeps parts dynamic that would not be otherwise.
    /// By part, as animated for the last tick. Empty unless powered parts follow hips that keep to the animation.
    std::vector<PartVelocity> followed{};
    std::optional<Balance> balance{};
    std::optional<Rising> rising{};
    std::optional<Ride> ride{};
    /// A kinematic part or the character's body, and a body that it passes through for now.
    std::vector<std::array<BodyId, 2>> passed{};
};

template <>
struct Record<RagdollRecord> {
    static constexpr std::string_view name = "RagdollRecord";
    static constexpr std::uint32_t always_hashed = 7;
    static void fields(auto&& visit) {
        visit(1, "parts", &RagdollRecord::parts);
        visit(2, "held_bones", &RagdollRecord::held_bones);
        visit(3, "held_locals", &RagdollRecord::held_locals);
        visit(4, "tangled", &RagdollRecord::tangled);
        visit(5, "pin_hips", &RagdollRecord::pin_hips);
        visit(6, "jumped", &RagdollRecord::jumped);
        visit(7, "pairing", &RagdollRecord::pairing);
        visit(8, "settings", &RagdollRecord::settings);
        visit(9, "weight", &RagdollRecord::weight);
        visit(10, "assist", &RagdollRecord::assist);
        visit(11, "brace", &RagdollRecord::brace);
        visit(12, "reaction", &RagdollRecord::reaction);
        visit(13, "followed", &RagdollRecord::followed);
        visit(14, "balance", &RagdollRecord::balance);
        visit(15, "rising", &RagdollRecord::rising);
        visit(16, "ride", &RagdollRecord::ride);
        visit(17, "passed", &RagdollRecord::passed);
    }
};

/// A part or a rider of a ragdoll, as the clips have it and as it is shown.
struct BonePose {
    Affine below_root{}; ///< As animated, below the ragdoll's root.
    Affine animated_world{};
    Transform animated{}; ///< animated_world, split.
    Pose on_parent{};     ///< As animated, on its parent part or the ragdoll's root.
    Pose before{};        ///< As animated for the start of the tick under way, if the figure follows its animation.
    Transform shown{};
    bool as_animated = true;
    bool as_simulated = false;
    bool simulated = false; ///< It is a dynamic part.
    bool lost = false;      ///< It is a part whose body has been destroyed.
};

/// What follows from a RagdollRecord.
struct RagdollPose {
    std::uint32_t instance = 0;
    std::vector<BonePose> bones{};
    bool engaged = false; ///< Physics has a say in it. Otherwise its nodes are like any others, and `bones` is stale.
    bool touched = false; ///< A part has moved, and the root has been marked dirty for it.
    bool holds_locals = false;         ///< Some of the graph's local transforms are held ones.
    std::optional<Affine> root_seen{}; ///< That BonePose::animated is for.
    Pose root{};                       ///< root_seen, split.
    Pose root_before{};                ///< As for BonePose::before.
};

} // namespace sinew
