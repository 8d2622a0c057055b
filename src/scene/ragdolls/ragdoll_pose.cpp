#include "link/bonds.hpp"
#include "maths.hpp"
#include "ragdoll.hpp"
#include "rising/rising.hpp"

#include <algorithm>

// Ragdoll: from the animation and the bodies to what the nodes show.

namespace sinew {

Ragdoll::Ragdoll(SceneCore& core, std::uint32_t index)
    : core_(core), pose_(core.ragdolls[index]), root_(core.instances[pose_.instance].root),
      place_(index - core.instances[pose_.instance].first_ragdoll),
      model_(core.instances[pose_.instance].asset->ragdolls[place_]),
      state_(core.state.instances[pose_.instance].ragdolls[place_]), range_(model_.slots.shifted(root_)) {}

void Ragdoll::refresh() {
    pose_.engaged = state_.rising.has_value();
    for (std::size_t i = 0; i < state_.parts.size(); ++i) {
        const PartState& part = state_.parts[i];
        BonePose& bone = pose_.bones[i];
        bone.lost = !core_.world.contains(part.body);
        bone.simulated = !bone.lost && core_.motion(part.body) == MotionType::Dynamic;
        pose_.engaged |= bone.simulated || !part.weight.rests_at(0) || !part.hold.rests_at(0);
    }
    if (!pose_.engaged) {
        state_.held_locals.clear();
        state_.followed.clear();
    }
    refresh_flags(core_, range_.first);
    for (std::size_t i = 0; i < model_.bones.size(); ++i) refresh_flags(core_, slot_of(i));
    core_.mark_stale(pose_.instance);
    mark_dirty();
}

void Ragdoll::release_locals() {
    if (std::exchange(pose_.holds_locals, false)) core_.graph.reset_locals(range_);
}

void Ragdoll::read_animation() {
    if (!pose_.engaged) return;
    read_bones();
    mark_dirty();
}

void Ragdoll::read_bones() {
    std::vector<Affine>& matrices = core_.scratch.below_root;
    core_.graph.matrices_below(range_.first, matrices);
    for (std::size_t i = 0; i < model_.bones.size(); ++i) {
        pose_.bones[i].below_root = matrices[slot_of(i) - range_.first];
    }
    pose_.root_seen.reset();
}

/// The nodes between and beyond the bones of a limp part, such as its fingers, must not play on.
void Ragdoll::hold_locals() {
    for (std::uint32_t i = 0; i < state_.held_locals.size(); ++i) {
        const Slot slot = range_.first + i;
        if (model_.owners[i] == no_index || core_.slots[slot].bone != no_index) continue;
        const float hold = state_.parts[model_.owners[i]].hold.value();
        if (hold == 0) continue;
        core_.graph.set_local(slot, mixed(core_.graph.local(slot), state_.held_locals[i], hold));
        pose_.holds_locals = true;
    }
}

/// Keeps what the part shows now, along with the places on it of its riders and of the parts that hang from it.
void Ragdoll::hold_pose(std::uint32_t part) {
    for (std::uint32_t i = 0; i < model_.bones.size(); ++i) {
        const std::uint32_t parent = model_.bones[i].parent;
        if (i != part && parent != part) continue;
        const Transform now = core_.world_transform(slot_of(i));
        const Pose held = to_local(parent == no_index ? root_pose() : shown(parent), pose_of(now));
        state_.held_bones[i] = {held.position, held.rotation, now.scale};
    }
    state_.held_locals.resize(model_.owners.size());
    for (std::uint32_t i = 0; i < model_.owners.size(); ++i) {
        if (model_.owners[i] == part) state_.held_locals[i] = core_.graph.local(range_.first + i);
    }
}

void Ragdoll::pose_bones(const Affine& root) {
    if (pose_.root_seen != root) {
        pose_.root_seen = root;
        pose_.root = pose_of(split(root, core_.slots[range_.first].usual_scale));
        for (std::size_t i = 0; i < model_.bones.size(); ++i) {
            BonePose& bone = pose_.bones[i];
            const std::uint32_t parent = model_.bones[i].parent;
            bone.animated_world = root * bone.below_root;
            bone.animated = split(bone.animated_world, core_.slots[slot_of(i)].usual_scale);
            bone.on_parent = to_local(parent == no_index ? pose_.root : pose_of(pose_.bones[parent].animated),
                                      pose_of(bone.animated));
        }
    }
    for (std::uint32_t part = 0; part < model_.part_count(); ++part) pose_bone(part);
    if (state_.rising) gather_limbs(view());
    for (std::uint32_t rider = model_.part_count(); rider < model_.bones.size(); ++rider) pose_bone(rider);
}

/// Each bone is blended on its parent part, so that no weight stretches a limb or opens a joint.
void Ragdoll::pose_bone(std::uint32_t index) {
    BonePose& bone = pose_.bones[index];
    const std::uint32_t parent = model_.bones[index].parent;
    const BonePose* above = parent == no_index ? nullptr : &pose_.bones[parent];
    const bool is_part = index < model_.part_count();
    const PartState& part = state_.parts[is_part ? index : parent];
    const float hold = part.hold.value();
    const float weight = is_part ? part.weight.value() : hold;
    const bool rises = index == 0 && state_.rising;
    const bool is_raised = rises && (state_.rising->lift > 0 || state_.rising->lean > 0);

    bone.as_simulated = false;
    bone.as_animated = weight == 0 && hold == 0 && (above == nullptr ? !is_raised : above->as_animated);
    if (bone.as_animated) {
        bone.shown = bone.animated;
        return;
    }
    const Transform& held = state_.held_bones[index];
    const Pose base = above == nullptr ? pose_.root : pose_of(above->shown);
    const bool is_free = above == nullptr || above->lost;
    bone.as_simulated = bone.simulated && weight == 1 && (is_free || above->as_simulated);

    Pose pose;
    if (bone.as_simulated) {
        pose = core_.body_pose(part.body);
    } else {
        const Pose other = bone.simulated ? to_local(is_free ? base : core_.body_pose(state_.parts[parent].body),
                                                     core_.body_pose(part.body))
                                          : pose_of(held);
        pose = to_world(base, rises ? rising_hips(view(), bone.on_parent, other, weight)
                                    : mixed(bone.on_parent, other, weight));
    }
    bone.shown = {pose.position, pose.rotation, mixed(bone.animated.scale, held.scale, hold)};
}

} // namespace sinew
