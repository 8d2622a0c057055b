#pragma once

#include "ragdoll_view.hpp"

// A ragdoll at run time: its modes, its motors, and the pose that its nodes show.

namespace sinew {

/// One ragdoll of one instance. It is a view, made as needed, and valid until the next spawn or restore.
class Ragdoll {
public:
    Ragdoll(SceneCore& core, std::uint32_t index);

    [[nodiscard]] RagdollView view() const { return {core_, model_, state_, pose_, range_}; }
    [[nodiscard]] bool has_part(std::uint32_t part, BodyId body) const {
        return part < state_.parts.size() && state_.parts[part].body == body;
    }
    /// The part that the slot moves with, or no_index.
    [[nodiscard]] std::uint32_t owner_of(Slot slot) const {
        return range_.contains(slot) ? model_.owners[slot - range_.first] : no_index;
    }
    [[nodiscard]] std::span<const PartState> parts() const { return state_.parts; }
    [[nodiscard]] Posture posture() const;
    /// Its hips go where physics takes them, whatever its root does.
    [[nodiscard]] bool is_down() const { return pose_.bones[0].simulated && !view().is_assisted(); }
    /// It is down, or has yet to get back on the feet with which its clips would move it along.
    [[nodiscard]] bool has_fallen() const { return is_down() || state_.rising; }

    // ---- What the nodes show: ragdoll_pose.cpp. None of these updates the graph.

    /// Works out again all that follows from the state and from the bodies' motion types.
    void refresh();
    void mark_dirty() { core_.graph.mark_dirty(range_); }
    /// The three steps around the sampling of the instance's clips.
    void release_locals();
    void read_animation();
    void hold_locals();
    /// Fills in what each bone shows, below that matrix of the ragdoll's root.
    void pose_bones(const Affine& root);

    // ---- Modes: ragdoll_control.cpp. Call settle next, with the Change that is returned.

    Change control(const RagdollControl& control, std::uint32_t top);
    Result<> configure(const RagdollSettings& settings);
    /// The user has destroyed, changed or teleported the part's body.
    void part_edited(std::uint32_t part, bool teleported);
    /// Teleports the dynamic parts that hang from a part, which has been moved by that much itself.
    void drag_limbs(std::uint32_t top, const Pose& move);
    /// The kinematic parts have been teleported or given another clip, and no longer have the animation's velocity.
    void note_jump() { state_.jumped = true; }

    /// ragdoll_hits.cpp. The part must exist, and be enabled.
    void hit(std::uint32_t part, glm::vec3 impulse, std::optional<glm::vec3> point);
    /// ragdoll_rising.cpp. Returns the clip that it has chosen, or no_clip.
    ClipIndex get_up(float seconds, std::span<const ClipIndex> clips);

    // ---- Its character: ragdoll_pairing.cpp

    void pair_with(std::optional<CharacterId> character);
    /// The figure has been teleported, and takes its character along.
    void bring_character();
    /// Undoes what it has done to its character, before a despawn.
    void release_character();

    // ---- In the order of a tick: ragdoll_tick.cpp

    /// Does what a call between two ticks could do.
    void begin_tick();
    void advance(double dt);
    /// Comes once the nodes have this tick's animation.
    void drive(double dt);
    void after_step();
    /// The offset has been taken from every position in the world.
    void origin_shifted(glm::vec3 offset);

    // ---- Joints and self-collision: ragdoll_joints.cpp

    /// For a new ragdoll, at rest.
    void set_up_collision();
    /// Whether it sets the motors of the part's joint in every tick.
    [[nodiscard]] bool drives_joint(std::uint32_t part) const;

private:
    [[nodiscard]] Slot slot_of(std::size_t bone) const { return root_ + model_.bones[bone].slot; }
    [[nodiscard]] Pose shown(std::size_t bone) const { return pose_of(core_.world_transform(slot_of(bone))); }
    [[nodiscard]] Pose root_pose() const { return pose_of(core_.world_transform(range_.first)); }

    void read_bones();
    void pose_bone(std::uint32_t bone);
    void hold_pose(std::uint32_t part);

    // ragdoll_velocities.cpp
    [[nodiscard]] std::vector<PartVelocity> velocities();
    [[nodiscard]] std::vector<Pose> sample_parts();
    [[nodiscard]] std::vector<Pose> sample_parts_after(double dt);

    // ragdoll_control.cpp
    [[nodiscard]] bool is_dynamic_by_mode(std::uint32_t part) const;
    [[nodiscard]] bool would_be_dynamic(std::uint32_t part) const;
    [[nodiscard]] std::vector<RagdollMode> acting_modes() const;
    void set_modes(const RagdollControl& control, std::uint32_t top);
    Change take_on_modes(std::span<const RagdollMode> before, std::uint32_t top, float blend,
                         std::optional<float> weight = {});
    void release(std::span<const std::uint32_t> released);
    void set_ramps(std::uint32_t part, bool was_limp, float blend, std::optional<float> asked);
    void switch_motion(std::uint32_t part, bool dynamic, PartVelocity velocity);

    // ragdoll_hits.cpp
    void weaken_around(std::uint32_t part, float impulse);
    void recover(float dt);
    void end_reaction();

    // ragdoll_rising.cpp
    [[nodiscard]] std::uint32_t rising_layer() const { return ~place_; }
    void stand_under(std::span<const Pose> lying, ClipIndex clip);
    void go_on_rising();
    void stop_rising_clip(float fade);

    // ragdoll_pairing.cpp
    [[nodiscard]] Pose character_pose() const;
    [[nodiscard]] glm::vec3 last_character_position() const;
    void place_root(const Pose& pose);
    void move_character_under(const Pose& root);
    void catch_up_with_character();
    void switch_capsule(bool on);
    void mind_capsule();
    void lead_character();
    void follow_character();

    // ragdoll_joints.cpp
    void widen_limits(std::uint32_t part);
    void drive_joint(std::uint32_t part, float dt, glm::quat on_parent, float tone = 1);
    [[nodiscard]] Pose joint_frame(std::uint32_t part) const;
    [[nodiscard]] std::vector<std::uint32_t> overlapping(std::uint32_t part, bool padded = false) const;
    void find_tangles(std::uint32_t part);
    void loosen_tangles();

    SceneCore& core_;
    RagdollPose& pose_;
    Slot root_;           ///< The instance's.
    std::uint32_t place_; ///< Among the instance's ragdolls.
    const RagdollModel& model_;
    RagdollRecord& state_;
    SlotRange range_;
};

/// A despawned instance has none.
void for_each_ragdoll(SceneCore& core, std::uint32_t instance, auto visit) {
    const std::size_t count = core.state.instances[instance].ragdolls.size();
    for (std::uint32_t i = 0; i < count; ++i) visit(Ragdoll(core, core.instances[instance].first_ragdoll + i));
}

} // namespace sinew
