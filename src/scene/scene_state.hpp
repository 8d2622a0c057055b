#pragma once

#include "blending/player.hpp"
#include "posing/posing_state.hpp"
#include "ragdolls/ragdoll_state.hpp"

#include <sinew/scene.hpp>

// All that a Scene knows and that shapes its future, as plain data. Everything else in it follows from this, from its
// assets and from its world. Slots are the scene's, unless a comment says otherwise.
//
// A field that is listed in its Record is in snapshots, files and the hash. One that holds a slot, or is indexed by
// one, must also be translated in saving/stored_scene.cpp, since files name nodes.

namespace sinew {

struct InstanceState {
    AssetIndex asset = 0;
    std::uint64_t fingerprint = 0; ///< Its asset's, with the ragdolls, which so enters the hash.
    std::uint32_t generation = 0;
    bool alive = false;
    // In the order of the description.
    std::vector<BodyId> bodies{};
    std::vector<JointId> joints{};
    std::vector<RagdollRecord> ragdolls{};
    std::vector<ForceId> forces{};

    double age = 0;        ///< Seconds since it was spawned, counted until its last cue.
    double cued_until = 0; ///< The cues before this time have run.

    std::vector<Playback> playbacks{};
    std::vector<Slot> taken{}; ///< The skeleton's slots whose dynamic bodies a clip has made kinematic.

    bool enabled = true;
    // While it is disabled: what that switched off.
    std::vector<BodyId> paused_bodies{};
    std::vector<ForceId> paused_forces{};

    std::uint32_t game_id = 0;

    std::uint32_t sampling_interval = 1;
    std::optional<RootMotion> root_motion{};
    Posing posing{};
    std::uint32_t iks_made = 0; ///< It outlives a despawn, so that no handle comes back.
    // By channel, or empty while they are as described.
    std::vector<float> base_values{};
    std::vector<float> applied_values{};     ///< What bodies and joints were last given.
    std::vector<MovedColliders> colliders{}; ///< In order of group.

    std::vector<ClothId> cloths{}; ///< In the order of the description.
    std::vector<ClothId> paused_cloths{};
};

template <>
struct Record<InstanceState> {
    static constexpr std::string_view name = "InstanceState";
    static constexpr std::uint32_t always_hashed = 12;
    static void fields(auto&& visit) {
        visit(1, "asset", &InstanceState::asset);
        visit(2, "fingerprint", &InstanceState::fingerprint);
        visit(3, "generation", &InstanceState::generation);
        visit(4, "alive", &InstanceState::alive);
        visit(5, "bodies", &InstanceState::bodies);
        visit(6, "joints", &InstanceState::joints);
        visit(7, "ragdolls", &InstanceState::ragdolls);
        visit(8, "forces", &InstanceState::forces);
        visit(9, "age", &InstanceState::age);
        visit(10, "cued_until", &InstanceState::cued_until);
        visit(11, "playbacks", &InstanceState::playbacks);
        visit(12, "taken", &InstanceState::taken);
        visit(13, "enabled", &InstanceState::enabled);
        visit(14, "paused_bodies", &InstanceState::paused_bodies);
        visit(15, "paused_forces", &InstanceState::paused_forces);
        visit(16, "game_id", &InstanceState::game_id);
        visit(17, "sampling_interval", &InstanceState::sampling_interval);
        visit(18, "root_motion", &InstanceState::root_motion);
        visit(19, "posing", &InstanceState::posing);
        visit(20, "iks_made", &InstanceState::iks_made);
        visit(21, "base_values", &InstanceState::base_values);
        visit(22, "applied_values", &InstanceState::applied_values);
        visit(23, "colliders", &InstanceState::colliders);
        visit(26, "cloths", &InstanceState::cloths);
        visit(27, "paused_cloths", &InstanceState::paused_cloths);
    }
};

/// Which of a node and its body moves the other.
enum class Leader : std::uint8_t {
    Node,
    DynamicBody,
    CoastingBody, ///< One that is not dynamic but moves by itself, until the node is moved.
};

template <>
struct Enumeration<Leader> {
    static constexpr std::string_view name = "Leader";
    static constexpr Leader last = Leader::CoastingBody;
    static constexpr std::array names{"Node", "DynamicBody", "CoastingBody"};
};

struct Binding {
    BodyId body{};
    Pose offset{}; ///< Of the body, in the node's frame.
    Leader leader = Leader::Node;
};

template <>
struct Record<Binding> {
    static constexpr std::string_view name = "Binding";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "body", &Binding::body);
        visit(2, "offset", &Binding::offset);
        visit(3, "leader", &Binding::leader);
    }
};

/// A slot that is no longer as it was spawned. Saving only these keeps a snapshot of a large, still scene small.
struct SlotEdit {
    Slot slot = 0;
    Transform base{};
    std::optional<Binding> solid{};
    std::optional<Binding> trigger{};
};

template <>
struct Record<SlotEdit> {
    static constexpr std::string_view name = "SlotEdit";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "slot", &SlotEdit::slot);
        visit(2, "base", &SlotEdit::base);
        visit(3, "solid", &SlotEdit::solid);
        visit(4, "trigger", &SlotEdit::trigger);
    }
};

/// From Scene::move_node, until the next update's ticks have carried it out.
struct NodeMove {
    Slot slot = 0;
    Transform target{};
    double seconds_left = 0; ///< As for a KinematicTarget.
};

template <>
struct Record<NodeMove> {
    static constexpr std::string_view name = "NodeMove";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "slot", &NodeMove::slot);
        visit(2, "target", &NodeMove::target);
        visit(3, "seconds_left", &NodeMove::seconds_left);
    }
};

struct SceneState {
    std::vector<InstanceState> instances{};
    std::vector<NodeMove> moves{};
    /// Kinematic bodies on nodes that physics moves, which were sent to where those seemed to be going.
    std::vector<BodyId> guessed{};
};

template <>
struct Record<SceneState> {
    static constexpr std::string_view name = "SceneState";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "instances", &SceneState::instances);
        visit(2, "moves", &SceneState::moves);
        visit(3, "guessed", &SceneState::guessed);
    }
};

} // namespace sinew
