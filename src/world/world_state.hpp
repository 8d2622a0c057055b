#pragma once

#include "bodies/body_config.hpp"
#include "bodies/pose_array.hpp"
#include "characters/character_record.hpp"
#include "cloth/cloth_record.hpp"
#include "contacts/impacts.hpp"
#include "encoding/record.hpp"
#include "events/event_queue.hpp"
#include "joints/joint_config.hpp"
#include "level/level_record.hpp"
#include "maths.hpp"
#include "queries/pose_history.hpp"
#include "saving/backend_records.hpp"
#include "storage/pair_graph.hpp"
#include "tick/clock.hpp"
#include "vehicles/vehicle_record.hpp"

#include <sinew/backend.hpp>
#include <sinew/force.hpp>

#include <algorithm>
#include <array>
#include <unordered_map>

// All that a World knows and that shapes its future, as plain data. The rest is with the backend.

namespace sinew {

struct BodyVelocity {
    glm::vec3 linear{0};
    glm::vec3 angular{0};

    friend bool operator==(const BodyVelocity&, const BodyVelocity&) = default;
};

struct BodyRecord {
    BodyConfig config{};
    std::uint32_t target = no_index;    ///< Into WorldState::targets.
    std::uint32_t character = no_index; ///< Into WorldState::characters.
    bool reported_asleep = false;

    /// As the solver has it.
    [[nodiscard]] MotionType acting_motion() const { return config.enabled ? config.motion : MotionType::Static; }

    friend bool operator==(const BodyRecord&, const BodyRecord&) = default;
};

/// Leaves out the links, which are made again from the targets and characters, and the velocity, which its motion has.
template <>
struct Record<BodyRecord> {
    static constexpr std::string_view name = "Body";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "config", &BodyRecord::config);
        visit(2, "reported_asleep", &BodyRecord::reported_asleep);
    }
};

struct KinematicTarget {
    std::uint32_t body = no_index;
    Pose pose{};
    bool for_this_tick = false;
    bool reached = false;    ///< The body is to be stopped on the next tick.
    double seconds_left = 0; ///< Until it is due. 0 if it has no time, and is due with the update's last tick.
};

template <>
struct Record<KinematicTarget> {
    static constexpr std::string_view name = "KinematicTarget";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &KinematicTarget::body);
        visit(2, "pose", &KinematicTarget::pose);
        visit(3, "for_this_tick", &KinematicTarget::for_this_tick);
        visit(4, "reached", &KinematicTarget::reached);
        visit(5, "seconds_left", &KinematicTarget::seconds_left);
    }
};

/// A contact or trigger overlap that has begun. The edge's first body is the events' `a`.
struct Touch {
    bool is_trigger = false;
    MaterialRef material_a{};
    MaterialRef material_b{};
    glm::vec3 resting_impulse{0}; ///< N s on the body of higher index, in the last tick in which either fell asleep.
};

template <>
struct Record<Touch> {
    static constexpr std::string_view name = "Touch";
    static constexpr std::uint32_t always_hashed = 0;
    static constexpr std::array ignorable{4U};
    static void fields(auto&& visit) {
        visit(1, "is_trigger", &Touch::is_trigger);
        visit(2, "material_a", &Touch::material_a);
        visit(3, "material_b", &Touch::material_b);
        visit(4, "resting_impulse", &Touch::resting_impulse);
    }
};

/// A pair of bodies that the user has told not to collide.
struct Ignored {};

template <>
struct Record<Ignored> {
    static constexpr std::string_view name = "Ignored";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& /*visit*/) {}
};

/// The edge's bodies are a spring's ends, or no_index.
struct ForceRecord {
    ForceDesc desc{}; ///< With its bodies sorted.
    double age = 0;   ///< Seconds for which an explosion has been going off.
    /// Of a gravity zone's carrier, when the zone last woke its bodies.
    std::optional<Pose> woke_at{};
};

template <>
struct Record<ForceRecord> {
    static constexpr std::string_view name = "Force";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "desc", &ForceRecord::desc);
        visit(2, "age", &ForceRecord::age);
        visit(7, "woke_at", &ForceRecord::woke_at);
    }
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

// Files hold the private bytes apart, in the backend's section.
template <>
struct Record<BodyMotion> {
    static constexpr std::string_view name = "BodyMotion";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "state", &BodyMotion::state);
        visit(2, "previous_pose", &BodyMotion::previous_pose);
    }
};

template <>
struct Record<JointMotion> {
    static constexpr std::string_view name = "JointMotion";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "state", &JointMotion::state); }
};

/// The state that is small, or that changes on every tick.
struct WorldGlobals {
    std::uint32_t tag = 0; ///< In every handle, to tell worlds apart.
    /// Flips bits of the generation in every handle, to tell apart the worlds that share a tag.
    std::uint16_t generation_mask = 0;
    Clock clock{};
    PhysicsSettings physics{};
    EventSettings event_settings{};
    backend::LayerMatrix layers{};
    ForceId environment{};          ///< Its air or water.
    std::array<double, 3> origin{}; ///< The sum of the shifts.

    std::vector<KinematicTarget> targets{};
    /// Bodies whose pose differs from their previous one, in no fixed order.
    std::vector<std::uint32_t> moved{};
    /// Whose contacts the backend may end without saying so. They are asked about after the next step.
    std::vector<std::uint32_t> doubtful_bodies{};
    std::vector<backend::BodyPair> doubtful_pairs{};
    PendingEvents pending{};
    std::uint32_t max_game_id = 0;              ///< See netcode/game_ids.hpp.
    std::vector<RecentImpact> recent_impacts{}; ///< By pair.
};

/// Leaves out `moved`, which the poses tell.
template <>
struct Record<WorldGlobals> {
    static constexpr std::string_view name = "World";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "tag", &WorldGlobals::tag);
        visit(2, "clock", &WorldGlobals::clock);
        visit(3, "physics", &WorldGlobals::physics);
        visit(4, "event_settings", &WorldGlobals::event_settings);
        visit(5, "layers", &WorldGlobals::layers);
        visit(6, "environment", &WorldGlobals::environment);
        visit(7, "targets", &WorldGlobals::targets);
        visit(8, "doubtful_bodies", &WorldGlobals::doubtful_bodies);
        visit(9, "doubtful_pairs", &WorldGlobals::doubtful_pairs);
        visit(10, "pending", &WorldGlobals::pending);
        visit(11, "generation_mask", &WorldGlobals::generation_mask);
        visit(12, "origin", &WorldGlobals::origin);
        visit(13, "max_game_id", &WorldGlobals::max_game_id);
        visit(14, "recent_impacts", &WorldGlobals::recent_impacts);
    }
};

/// Each store and graph has an entry in saving/object_kinds.hpp.
struct WorldState : WorldGlobals {
    Store<BodyRecord> bodies;
    PoseArray poses;
    HookedVector<Pose> previous_poses;
    PairGraph<Touch> touches;
    PairGraph<Ignored> ignored;
    PairGraph<JointConfig, true> joints;
    PairGraph<ForceRecord, true> forces;
    Store<CharacterRecord> characters;
    Store<ClothRecord> cloths;
    Store<LevelRecord> level;
    PairGraph<PoseHistory> histories;        ///< At most one for a body, which is the edge's first.
    PairGraph<VehicleRecord, true> vehicles; ///< Likewise.
    PairGraph<VehicleSupport> vehicle_supports;

    // These live in the backend, and must be touched whenever it may have changed one.
    History<BodyMotion> motions;
    History<JointMotion> joint_motions;
    /// By body: those of the disabled ones, unless 0, as the backend holds none. They are saved in `motions`.
    std::unordered_map<std::uint32_t, BodyVelocity> kept_velocities;

    /// For a body that is disabled, or with no velocity for one that no longer is.
    void keep_velocity(std::uint32_t body, BodyVelocity velocity) {
        if (velocity != BodyVelocity() && bodies[body].config.motion != MotionType::Static) {
            kept_velocities[body] = velocity;
        } else if (!kept_velocities.empty()) {
            kept_velocities.erase(body);
        }
    }

    /// For an end of a joint or spring, which may be no_index.
    [[nodiscard]] Pose pose_of(std::uint32_t end) const { return end == no_index ? Pose() : poses[end]; }
    /// Whether neither end of a joint or spring is a disabled body.
    [[nodiscard]] bool are_enabled(std::array<std::uint32_t, 2> ends) const {
        return std::ranges::all_of(ends,
                                   [&](std::uint32_t end) { return end == no_index || bodies[end].config.enabled; });
    }
    [[nodiscard]] bool joint_acts(std::uint32_t joint) const {
        return joints[joint].value.enabled && are_enabled(joints[joint].body);
    }
    /// Between the last two ticks, without smoothing.
    [[nodiscard]] Pose interpolated_pose(std::uint32_t body) const {
        return interpolate(previous_poses[body], poses[body], clock.fraction());
    }
};

} // namespace sinew
