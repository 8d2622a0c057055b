#pragma once

#include "blending/player.hpp"

#include <sinew/scene.hpp>

// All that a Scene knows and that shapes its future, as plain data. Everything else in it follows from this, from its
// assets and from its world. Slots are the scene's, unless a comment says otherwise.
//
// A field that is listed in its Record is in snapshots, files and the hash. One that holds a slot, or is indexed by
// one, must also be translated in saving/stored_scene.cpp, since files name nodes.

namespace sinew {

/// A value from 0 to 1 that eases to its goal along the smoothstep curve, 3x^2 - 2x^3.
struct Ramp {
    float from = 0;
    float to = 0;
    float seconds = 0;
    float left = 0;

    [[nodiscard]] float value() const {
        if (!(left > 0)) return to;
        const float x = left / seconds;
        return to + (from - to) * x * x * (3 - 2 * x);
    }
    static Ramp over(float seconds, float from, float to) { return {from, to, seconds, from == to ? 0 : seconds}; }
    [[nodiscard]] bool rests_at(float goal) const { return to == goal && left == 0; }

    /// Asking again for the same goal, as a game may on every frame, does not start the blend again.
    void head_for(float goal, float blend) {
        if (goal != to || blend == 0) *this = over(blend, value(), goal);
    }
    /// Returns whether it moved.
    bool advance(double dt) {
        if (!(left > 0)) return false;
        // The margin ends a blend of whole ticks on its last tick, whatever the rounding.
        left = left > dt * 1.001 ? static_cast<float>(left - dt) : 0;
        return true;
    }
};

template <>
struct Record<Ramp> {
    static constexpr std::string_view name = "Ramp";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "from", &Ramp::from);
        visit(2, "to", &Ramp::to);
        visit(3, "seconds", &Ramp::seconds);
        visit(4, "left", &Ramp::left);
    }
};

struct PartState {
    BodyId body{};
    JointId joint{};
    RagdollMode mode = RagdollMode::Animated;
    float strength = 1;
    Ramp weight{}; ///< Of the body's pose, or for a kinematic part of the held one, against the animation.
    Ramp hold{};   ///< How far the nodes that move with it keep their held transforms, against the animation.

    glm::quat slack = no_rotation;  ///< Turns its joint's limits so that they take in the pose.
    std::optional<glm::vec3> aim{}; ///< The angles that its motors were last given.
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
    }
};

/// Ties a ragdoll's root to a character controller.
struct Pairing {
    CharacterId character{};
    BodyId body{};     ///< The character's.
    Pose offset{};     ///< Of the ragdoll's root, on the character.
    glm::vec3 seen{0}; ///< The character's position after the last tick.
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
    }
};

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
