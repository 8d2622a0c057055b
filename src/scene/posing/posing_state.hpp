#pragma once

#include "scene_records.hpp"

// The state of what acts on an instance's pose after its clips. Nodes are the asset's own.
//
// What IK, the pose hook and springs come to is state too, and not only what they start from. A restore then lays the
// same transforms over the clips, and needs neither the world as it was nor the user's function.

namespace sinew {

struct PosedNode {
    NodeIndex node = 0;
    Transform local{};
};

template <>
struct Record<PosedNode> {
    static constexpr std::string_view name = "PosedNode";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &PosedNode::node);
        visit(2, "local", &PosedNode::local);
    }
};

struct IkRecord {
    std::uint32_t serial = 0;
    IkDesc desc{};                ///< With its root, and for two bones its middle.
    InstanceId target_instance{}; ///< That has desc.target_node, if it is another.
};

template <>
struct Record<IkRecord> {
    static constexpr std::string_view name = "IkRecord";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "serial", &IkRecord::serial);
        visit(2, "desc", &IkRecord::desc);
        visit(3, "target_instance", &IkRecord::target_instance);
    }
};

inline constexpr std::size_t most_feet = 64;

/// What is under one foot, in the world.
struct Footing {
    glm::vec3 ankle{0}; ///< As the clips have it.
    glm::vec3 point{0};
    glm::vec3 normal{0};         ///< 0 if there is no ground within reach.
    std::optional<float> rise{}; ///< m/s at which that goes up, if it can move.
    float lag = 0;               ///< m above the ground at which the foot still stands, after a step.
    glm::vec3 slope{0};          ///< The normal, as far as the foot has followed it.
};

template <>
struct Record<Footing> {
    static constexpr std::string_view name = "Footing";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "ankle", &Footing::ankle);
        visit(2, "point", &Footing::point);
        visit(3, "normal", &Footing::normal);
        visit(4, "rise", &Footing::rise);
        visit(5, "lag", &Footing::lag);
        visit(6, "slope", &Footing::slope);
    }
};

struct Stance {
    std::vector<Footing> feet{}; ///< Empty at first.
    float pelvis_lag = 0;        ///< m by which the pelvis has yet to rise.
};

template <>
struct Record<Stance> {
    static constexpr std::string_view name = "Stance";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "feet", &Stance::feet);
        visit(2, "pelvis_lag", &Stance::pelvis_lag);
    }
};

struct Planting {
    FootPlantingDesc desc{}; ///< With its pelvis, and each foot's knee and hip.
    // A tick may solve twice, and both times starts from the last.
    Stance last{};
    Stance now{};
    float seconds = 0; ///< Between the two.
};

template <>
struct Record<Planting> {
    static constexpr std::string_view name = "Planting";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "desc", &Planting::desc);
        visit(2, "last", &Planting::last);
        visit(3, "now", &Planting::now);
        visit(4, "seconds", &Planting::seconds);
    }
};

/// In the frame of the node that its chain hangs from, so that a teleport takes it along.
struct SpringState {
    glm::vec3 tip{0};
    glm::vec3 velocity{0};
    glm::quat turn = no_rotation; ///< On top of the bone's animated rotation, in its parent's space.
};

template <>
struct Record<SpringState> {
    static constexpr std::string_view name = "SpringState";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "tip", &SpringState::tip);
        visit(2, "velocity", &SpringState::velocity);
        visit(3, "turn", &SpringState::turn);
    }
};

struct Posing {
    std::vector<IkRecord> iks{};
    std::optional<Planting> planting{};
    bool unsolved = false; ///< What `solved` was worked out from has changed.
    // In the order in which they are laid over the clips.
    std::vector<PosedNode> solved{};
    std::vector<PosedNode> hooked{};
    std::vector<SpringState> springs{}; ///< By bone, or empty while they are at rest.
    float spring_weight = 1;

    [[nodiscard]] bool solves() const { return !iks.empty() || planting; }
};

template <>
struct Record<Posing> {
    static constexpr std::string_view name = "Posing";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "iks", &Posing::iks);
        visit(2, "planting", &Posing::planting);
        visit(3, "unsolved", &Posing::unsolved);
        visit(4, "solved", &Posing::solved);
        visit(5, "hooked", &Posing::hooked);
        visit(6, "springs", &Posing::springs);
        visit(7, "spring_weight", &Posing::spring_weight);
    }
};

struct RootMotion {
    RootMotionDesc desc{}; ///< With its bone.
    Pose untaken{};
    // While it drives a character.
    Pose offset{};     ///< Of the asset's origin, on the character.
    glm::vec3 seen{0}; ///< The character's position after the last tick.
};

template <>
struct Record<RootMotion> {
    static constexpr std::string_view name = "RootMotion";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "desc", &RootMotion::desc);
        visit(2, "untaken", &RootMotion::untaken);
        visit(3, "offset", &RootMotion::offset);
        visit(4, "seen", &RootMotion::seen);
    }
};

/// The colliders of a body, once one of them has moved on it.
struct MovedColliders {
    std::uint32_t group = 0;
    std::vector<std::array<glm::vec3, 4>> placed{}; ///< By collider: the columns of its node's matrix on its body.
    std::vector<BodyId> apart{};                    ///< By collider: null, or the body of its own that it has got.
    BodyId made{};                                  ///< If the description had no body for them.
};

template <>
struct Record<MovedColliders> {
    static constexpr std::string_view name = "MovedColliders";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "group", &MovedColliders::group);
        visit(2, "placed", &MovedColliders::placed);
        visit(3, "apart", &MovedColliders::apart);
        visit(4, "made", &MovedColliders::made);
    }
};

} // namespace sinew
