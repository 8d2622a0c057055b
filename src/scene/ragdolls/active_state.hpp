#pragma once

#include "encoding/record.hpp"

#include <sinew/scene.hpp>

// What a ragdoll remembers while it keeps its balance, gets up or rides on a platform. Vectors are in the world.

namespace sinew {

struct PartVelocity {
    glm::vec3 linear{0}; ///< Of the centre of mass.
    glm::vec3 angular{0};
};

template <>
struct Record<PartVelocity> {
    static constexpr std::string_view name = "PartVelocity";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "linear", &PartVelocity::linear);
        visit(2, "angular", &PartVelocity::angular);
    }
};

/// Where a foot is from its place in the animation.
struct Foothold {
    glm::vec3 offset{0};
    float swing = 0; ///< The share of a step that is left, or 0 on the ground.
};

template <>
struct Record<Foothold> {
    static constexpr std::string_view name = "Foothold";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "offset", &Foothold::offset);
        visit(2, "swing", &Foothold::swing);
    }
};

/// Of a figure whose hips are dynamic, and that is balanced or reacts to a hit.
struct Balance {
    Posture posture = Posture::Upright;
    float seconds = 0;  ///< For which it has not been driven back, or once it falls since it began to.
    float airborne = 0; ///< Seconds for which it has had nothing to stand on.

    glm::vec3 lag{0}; ///< By which it trails an animation that has accelerated faster than it can.
    glm::vec3 lag_velocity{0};
    glm::vec3 stance{0};          ///< Where it means to stand, from its place in the animation.
    float height = 0;             ///< Of its hips, likewise.
    std::vector<Foothold> feet{}; ///< By leg.

    float borne = 0; ///< N s with which the ground held it up in the last tick.
    glm::vec3 force{0};
    glm::vec3 torque{0};

    // As the last tick's animation had them, so that a move between ticks shows.
    Pose root{};
    glm::vec3 hips{0}; ///< On that root.
};

template <>
struct Record<Balance> {
    static constexpr std::string_view name = "Balance";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "posture", &Balance::posture);
        visit(2, "seconds", &Balance::seconds);
        visit(3, "airborne", &Balance::airborne);
        visit(4, "lag", &Balance::lag);
        visit(5, "lag_velocity", &Balance::lag_velocity);
        visit(6, "stance", &Balance::stance);
        visit(7, "height", &Balance::height);
        visit(8, "feet", &Balance::feet);
        visit(9, "borne", &Balance::borne);
        visit(10, "force", &Balance::force);
        visit(11, "torque", &Balance::torque);
        visit(12, "root", &Balance::root);
        visit(13, "hips", &Balance::hips);
    }
};

/// Of a figure that is getting up.
struct Rising {
    bool by_clip = false;          ///< A clip plays for it, on the figure's own layer.
    BodyId ground{};               ///< That it lay on.
    glm::quat slope = no_rotation; ///< From level to that ground, in the root's frame.
    float lean = 0;                ///< The share of that by which the animation is tilted.
    float lift = 0;                ///< Metres by which the pose is raised, to keep it out of the ground.
};

template <>
struct Record<Rising> {
    static constexpr std::string_view name = "Rising";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "by_clip", &Rising::by_clip);
        visit(2, "ground", &Rising::ground);
        visit(3, "slope", &Rising::slope);
        visit(4, "lean", &Rising::lean);
        visit(5, "lift", &Rising::lift);
    }
};

/// Ties the root of a figure to the kinematic body that it got up on.
struct Ride {
    BodyId platform{};
    Pose seen{}; ///< The platform's pose that the root has been moved for, in the frame of the root's parent.
    Pose step{}; ///< Its move in the last tick, in its own frame.
};

template <>
struct Record<Ride> {
    static constexpr std::string_view name = "Ride";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "platform", &Ride::platform);
        visit(2, "seen", &Ride::seen);
        visit(3, "step", &Ride::step);
    }
};

/// One part in one tick, beside what the animation asks of it.
struct Follower {
    bool follows = false; ///< It is dynamic, powered and still attached. Otherwise it has no mass here.
    float mass = 0;
    glm::mat3 inertia{0};
    Pose actual{};
    Pose before{}; ///< As animated for the start of the tick.
    Pose after{};  ///< And for its end.
    PartVelocity velocity{};
    PartVelocity last{}; ///< As animated for the last tick.
    PartVelocity next{}; ///< And for this one.
    glm::vec3 force{0};
    glm::vec3 torque{0};
};

/// Memory that all the ragdolls of a scene share.
struct RagdollScratch {
    // By part.
    std::vector<Follower> followers;
    std::vector<Pose> goal;  ///< What the motors aim for, or empty for the animation.
    std::vector<float> tone; ///< Scales their stiffness, or empty.

    std::vector<Pose> poses;
    std::vector<BodyId> ignored;
    std::vector<BodyId> found;
};

} // namespace sinew
