#pragma once

#include "blending/player.hpp"

#include <sinew/scene.hpp>

// All that a Scene knows and that shapes its future, as plain data. Everything else in it follows from this, from its
// assets and from its world. Slots are the scene's, unless a comment says otherwise.

namespace sinew {

void fields(auto& archive, Is<Transform> auto& v) {
    archive(v.translation, v.rotation, v.scale);
}

/// A value from 0 to 1 that eases to its goal.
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
        left = left > dt * 1.001 ? static_cast<float>(left - dt) : 0;
        return true;
    }
};

void fields(auto& archive, Is<Ramp> auto& v) {
    archive(v.from, v.to, v.seconds, v.left);
}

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

void fields(auto& archive, Is<PartState> auto& v) {
    archive(v.body, v.joint, v.mode, v.strength, v.weight, v.hold, v.slack, v.aim);
}

struct Pairing {
    CharacterId character{};
    BodyId body{};     ///< The character's.
    Pose offset{};     ///< Of the figure's root, on the character.
    glm::vec3 seen{0}; ///< The character's position after the last tick.
};

void fields(auto& archive, Is<Pairing> auto& v) {
    archive(v.character, v.body, v.offset, v.seen);
}

struct RagdollRecord {
    std::vector<PartState> parts{};
    /// By bone: the pose on its parent part, or for the hips on the figure's root, and the scale in the world.
    std::vector<Transform> held_bones{};
    std::vector<Transform> held_locals{}; ///< From the figure's root on, or empty while nothing is held.
    /// Pairs of parts that overlapped when physics took over, and that do not collide until they have parted.
    std::vector<std::array<std::uint32_t, 2>> tangled{};
    bool pin_hips = true;
    bool jumped = true; ///< Its kinematic parts have been teleported since the last tick.
    std::optional<Pairing> pairing{};
};

void fields(auto& archive, Is<RagdollRecord> auto& v) {
    archive(v.parts, v.held_bones, v.held_locals, v.tangled, v.pin_hips, v.jumped, v.pairing);
}

struct InstanceState {
    AssetIndex asset = 0;
    std::uint64_t fingerprint = 0;
    std::uint32_t generation = 0;
    bool alive = false;
    // In the order of the description.
    std::vector<BodyId> bodies{};
    std::vector<JointId> joints{};
    std::vector<RagdollRecord> figures{};
    std::vector<ForceId> forces{};

    double age = 0;        ///< Seconds since it was spawned, counted until its last cue.
    double cued_until = 0; ///< The cues before this time have run.

    std::vector<Playback> playbacks{};
    std::vector<Slot> taken{}; ///< The skeleton's slots whose dynamic bodies a clip has made kinematic.
};

void fields(auto& archive, Is<InstanceState> auto& v) {
    archive(v.asset, v.fingerprint, v.generation, v.alive, v.bodies, v.joints, v.figures, v.forces, v.age, v.cued_until,
            v.playbacks, v.taken);
}

enum class Leader : std::uint8_t {
    Node,
    DynamicBody,
    CoastingBody, ///< One that is not dynamic but moves by itself, until the node is moved.
};

struct Binding {
    BodyId body{};
    Pose offset{}; ///< Of the body, in the node's frame.
    Leader leader = Leader::Node;
};

void fields(auto& archive, Is<Binding> auto& v) {
    archive(v.body, v.offset, v.leader);
}

/// A slot that is no longer as it was spawned. Saving only these keeps a snapshot of a large, still scene small.
struct SlotEdit {
    Slot slot = 0;
    Transform base{};
    std::optional<Binding> solid{};
    std::optional<Binding> trigger{};
};

void fields(auto& archive, Is<SlotEdit> auto& v) {
    archive(v.slot, v.base, v.solid, v.trigger);
}

struct NodeMove {
    Slot slot = 0;
    Transform target{};
};

void fields(auto& archive, Is<NodeMove> auto& v) {
    archive(v.slot, v.target);
}

struct SceneState {
    std::vector<InstanceState> instances{};
    std::vector<NodeMove> moves{};
    /// Kinematic bodies on nodes that physics moves, which were sent to where those seemed to be going.
    std::vector<BodyId> guessed{};
};

void fields(auto& archive, Is<SceneState> auto& v) {
    archive(v.instances, v.moves, v.guessed);
}

} // namespace sinew
