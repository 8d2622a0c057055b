#pragma once

#include "collision/collider.hpp"
#include "collision/primitives.hpp"

#include <sinew/body.hpp>

// What this solver knows of each body beyond its JPH::Body, which holds the shape, mass, pose and velocities.

namespace sinew::substep {

/// The most times that an island doubles its substeps.
inline constexpr int highest_substep_level = 6;

struct BodyRecord : Collider {
    PrimitiveKind kind = PrimitiveKind::Other;
    bool is_dynamic : 1 = false;
    bool is_static : 1 = false;
    bool is_tangible : 1 = false; ///< It has a shape, and is not only for queries.
    bool is_sheet : 1 = false;
    bool is_trigger : 1 = false;
    bool persist_events : 1 = false;
    bool can_sleep : 1 = true;
    bool continuous : 1 = false;
    bool immovable : 1 = false; ///< Dynamic, but with every axis locked or infinitely heavy, and so held as kinematic.
    // Since the last step began.
    bool changed : 1 = false;       ///< Moved or changed by hand, so its contacts are found afresh and all reported.
    bool kicked : 1 = false;        ///< Given a velocity, so its contacts may slide without having broken away.
    bool is_new : 1 = false;        ///< The manifolds under its index are those of an earlier body.
    bool rechecked : 1 = false;     ///< It was `changed` for the last step.
    bool seeks_pairs : 1 = false;   ///< It is in PairCache's list of those.
    std::uint8_t substep_level = 0; ///< Its island took 2 to this power times the usual substeps.
    std::uint8_t level_age = 0;     ///< Steps since it last needed that many.
    std::uint32_t slot = none;      ///< Its place among the awake bodies.
    /// Holds its bounds and half the contact margin, with room to move.
    JPH::Float3 padded_low{0, 0, 0};
    JPH::Float3 padded_high{0, 0, 0};
    float reach = 0;             ///< m from its centre of mass to its farthest point.
    float thickness = 0;         ///< m: half its smallest side.
    JPH::Float3 center{0, 0, 0}; ///< Of mass, from its origin.
    std::uint32_t first_joint = none;
    std::uint32_t simulated_in = 0; ///< The number of the last step that found all of its contacts.
    AxisLocks locks{};

    [[nodiscard]] bool is_awake() const { return slot != none; }
    [[nodiscard]] JPH::AABox padded_box() const { return {Vec3(padded_low), Vec3(padded_high)}; }
    /// For a kinematic body.
    [[nodiscard]] bool is_driven() const {
        return !is_dynamic && is_awake() &&
               (body->GetLinearVelocity() != Vec3::sZero() || body->GetAngularVelocity() != Vec3::sZero());
    }
};

/// What tells whether a body is at rest. It goes into snapshots as it is.
struct RestWatch {
    Quad moved;    ///< m since the watch began, and the seconds since then.
    Quad turned;   ///< Rad.
    Quad velocity; ///< Smoothed.
    Quad spin;
};

struct AwakeBody {
    RestWatch watch{};
    // Within a step.
    Quad head_start{}; ///< m by which bounces have moved it, and the time of the last, in s from the step's start.
    std::uint32_t index = none;
    bool rests = false;
    bool falls_slowly = false; ///< It has weight and moves, so it rests only if something holds it.
    bool is_held = false;      ///< By a contact, a joint to something fixed, or a force.
    bool is_carried = false;   ///< By a running surface.
    bool has_bounced = false;
    bool left_its_box = false;
    bool is_finite = true;
};

} // namespace sinew::substep
