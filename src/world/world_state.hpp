#pragma once

#include "bodies/body_config.hpp"
#include "bodies/pose_array.hpp"
#include "characters/character_record.hpp"
#include "events/event_queue.hpp"
#include "joints/joint_config.hpp"
#include "storage/pair_graph.hpp"
#include "tick/clock.hpp"

#include <sinew/backend.hpp>
#include <sinew/force.hpp>

// All that a World knows and that shapes its future, as plain data. The rest is with the backend.

namespace sinew {

struct BodyRecord {
    BodyConfig config{};
    std::uint32_t target = no_index;    ///< Into WorldState::targets.
    std::uint32_t character = no_index; ///< Into WorldState::characters.
    bool reported_asleep = false;

    friend bool operator==(const BodyRecord&, const BodyRecord&) = default;
};

struct KinematicTarget {
    std::uint32_t body = no_index;
    Pose pose{};
    bool for_this_tick = false;
    bool reached = false; ///< The body is to be stopped on the next tick.
};

/// A contact or trigger overlap that has begun. The edge's first body is the events' `a`.
struct Touch {
    bool is_trigger = false;
    MaterialRef material_a{};
    MaterialRef material_b{};
};

struct Ignored {};

/// The edge's bodies are a spring's ends, or no_index.
struct ForceRecord {
    ForceDesc desc{}; ///< With its bodies sorted.
    double age = 0;   ///< Seconds for which an explosion has been going off.
};

// What a snapshot keeps of a body or joint beside its record.
struct BodyMotion {
    BodyState state{};
    Pose previous_pose{};
    backend::PrivateBytes bytes{};
};
struct JointMotion {
    backend::JointState state{};
    backend::PrivateBytes bytes{};
};

/// The state that is small, or that changes on every tick.
struct WorldGlobals {
    std::uint32_t tag = 0; ///< In every handle, to tell worlds apart.
    Clock clock{};
    PhysicsSettings physics{};
    EventSettings event_settings{};
    backend::LayerMatrix layers{};
    ForceId environment{}; ///< Its air or water.

    std::vector<KinematicTarget> targets{};
    /// Bodies whose pose differs from their previous one, in no fixed order.
    std::vector<std::uint32_t> moved{};
    /// Whose contacts the backend may end without saying so. They are asked about after the next step.
    std::vector<std::uint32_t> doubtful_bodies{};
    std::vector<backend::BodyPair> doubtful_pairs{};
    PendingEvents pending{};
};

struct WorldState : WorldGlobals {
    Store<BodyRecord> bodies;
    PoseArray poses;
    std::vector<Pose> previous_poses;
    PairGraph<Touch> touches;
    PairGraph<Ignored> ignored;
    PairGraph<JointConfig, true> joints;
    PairGraph<ForceRecord, true> forces;
    Store<CharacterRecord> characters;

    // These live in the backend, and must be touched whenever it may have changed one.
    History<BodyMotion> motions;
    History<JointMotion> joint_motions;

    /// For an end of a joint or spring, which may be no_index.
    [[nodiscard]] Pose pose_of(std::uint32_t end) const { return end == no_index ? Pose() : poses[end]; }
};

} // namespace sinew
