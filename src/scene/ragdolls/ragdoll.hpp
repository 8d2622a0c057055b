#pragma once

#include "scene_core.hpp"

// A ragdoll at run time: its modes, its motors, and the pose that its nodes show.

namespace sinew {

/// One ragdoll of one instance. It is a view, made as needed, and valid until the next spawn or restore.
class Ragdoll {
public:
    Ragdoll(SceneCore& core, std::uint32_t index);

    [[nodiscard]] bool has_part(std::uint32_t part, BodyId body) const {
        return part < state_.parts.size() && state_.parts[part].body == body;
    }
    /// The part that the slot moves with, or no_index.
    [[nodiscard]] std::uint32_t owner_of(Slot slot) const {
        return range_.contains(slot) ? model_.owners[slot - range_.first] : no_index;
    }
    [[nodiscard]] std::span<const PartState> parts() const { return state_.parts; }
    [[nodiscard]] bool has_fallen() const { return pose_.bones[0].simulated; }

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
    void get_up(float seconds);
    void pair_with(std::optional<CharacterId> character);
    /// The figure has been teleported, and takes its character along.
    void bring_character();
    /// The user has destroyed, changed or teleported the part's body.
    void part_edited(std::uint32_t part, bool teleported);
    /// Teleports the dynamic parts that hang from a part, which has been moved by that much itself.
    void drag_limbs(std::uint32_t top, const Pose& move);
    /// The kinematic parts have been teleported or given another clip, and no longer have the animation's velocity.
    void note_jump() { state_.jumped = true; }

    // In the order of a tick.
    void catch_up_with_character();
    void advance(double dt);
    void drive_joints(double dt);
    void after_step();

    // ---- Joints and self-collision: ragdoll_joints.cpp

    /// For a new ragdoll, at rest.
    void set_up_collision();

private:
    struct Velocity {
        glm::vec3 linear{0};
        glm::vec3 angular{0};
    };

    [[nodiscard]] Slot slot_of(std::size_t bone) const { return root_ + model_.bones[bone].slot; }
    [[nodiscard]] Pose shown(std::size_t bone) const { return pose_of(core_.world_transform(slot_of(bone))); }
    [[nodiscard]] Pose root_pose() const { return pose_of(core_.world_transform(range_.first)); }

    void read_bones();
    void pose_bone(std::uint32_t bone);
    void hold_pose(std::uint32_t part);

    // ragdoll_velocities.cpp
    [[nodiscard]] std::vector<Velocity> velocities();
    [[nodiscard]] std::vector<Pose> sample_parts();
    [[nodiscard]] std::vector<Pose> sample_parts_after(double dt);

    [[nodiscard]] bool would_be_dynamic(std::uint32_t part) const;
    void set_ramps(std::uint32_t part, const RagdollControl& control, bool was_limp, bool dynamic);
    void switch_motion(std::uint32_t part, bool dynamic, Velocity velocity);
    [[nodiscard]] std::optional<float> ground_below(glm::vec3 point) const;
    [[nodiscard]] Pose character_pose() const;
    [[nodiscard]] glm::vec3 last_character_position() const;
    void place_root(const Pose& pose);

    void widen_limits(std::uint32_t part);
    void drive_joint(std::uint32_t part, float dt);
    [[nodiscard]] Pose joint_frame(std::uint32_t part) const;
    [[nodiscard]] std::vector<std::uint32_t> overlapping(std::uint32_t part, bool padded = false) const;
    void set_ignored(std::uint32_t a, std::uint32_t b, bool ignored);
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
