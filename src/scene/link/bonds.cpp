#include "bonds.hpp"

#include "characters.hpp"
#include "colliders/owners.hpp"
#include "colliders/reshaping.hpp"
#include "maths.hpp"
#include "ragdolls/ragdoll.hpp"
#include "ticking.hpp"

#include <algorithm>

namespace sinew {
namespace {

void stop_body(SceneCore& core, BodyId body) {
    if (core.motion(body) != MotionType::Kinematic) return;
    core.note(core.world_core.run("set_motion", call::SetVelocity{body, glm::vec3(0), glm::vec3(0)}));
}

void follow_body(SceneCore& core, const Bond& bond) {
    const Affine& now = core.graph.world(bond.slot);
    const Pose pose = node_pose(core, bond);
    const glm::mat3 stretch = stretch_of(now, core.world_transform(bond.slot));
    set_base_from_world(core, bond.slot, Affine::of(glm::mat3_cast(pose.rotation) * stretch, pose.position));
    // If a clip has the last word on the node, the body goes back to it.
    core.graph.watched_changes.push_back(bond.slot);
}

void forget_taken(SceneCore& core, Slot slot) {
    const std::uint32_t instance = core.slots[slot].instance;
    std::erase(core.state.instances[instance].taken, slot - core.instances[instance].root);
}

void react_to_motion(SceneCore& core, Bond& bond) {
    const bool dynamic = core.motion(bond.body) == MotionType::Dynamic;
    if (dynamic == (bond.leader == Leader::DynamicBody)) return;
    forget_taken(core, bond.slot);
    set_leader(core, bond, dynamic ? Leader::DynamicBody : Leader::Node);
}

bool places(const Asset& asset, const Playback& playback, Slot slot) {
    bool found = false;
    playback.for_each_clip(
        [&](ClipIndex clip) { found |= std::ranges::binary_search(asset.clips[clip].placed, slot); });
    return found && (playback.mask.empty() || playback.mask[slot] > 0);
}

} // namespace

void add_bond(SceneCore& core, Slot slot, const Binding& binding, bool trigger) {
    SlotRecord& record = core.slots[slot];
    (trigger ? record.trigger : record.solid) = binding.body;
    const std::uint32_t index = binding.body.index();
    if (index >= core.bonds.size()) core.bonds.resize(index + 1);
    Bond& bond = core.bonds[index] = {binding};
    bond.live = true;
    bond.has_offset = binding.offset != Pose{};
    bond.slot = slot;
    if (record.bone != no_index && Ragdoll(core, record.ragdoll).has_part(record.bone, binding.body)) {
        bond.ragdoll = record.ragdoll;
    }
    refresh_flags(core, slot);
}

void break_bond(SceneCore& core, Bond& bond) {
    SlotRecord& record = core.slots[bond.slot];
    if (bond.is_first) {
        if (bond.leads()) set_base_from_world(core, bond.slot, core.graph.world(bond.slot));
        forget_taken(core, bond.slot);
    }
    (record.solid == bond.body ? record.solid : record.trigger) = {};
    bond.live = false;
    note_body_for_colliders(core, bond.slot);
    core.note_edit(bond.slot);
    refresh_flags(core, bond.slot);
    core.graph.mark_dirty(core.graph.subtree(bond.slot));
}

void set_leader(SceneCore& core, Bond& bond, Leader leader) {
    if (bond.leader == leader || character_of(core, bond.body)) return;
    bond.leader = leader;
    note_body_for_colliders(core, bond.slot);
    core.note_edit(bond.slot);
    refresh_flags(core, bond.slot);
    core.graph.mark_dirty(core.graph.subtree(bond.slot));
    if (leader != Leader::Node) return;
    stop_body(core, bond.body);
    if (bond.is_first) follow_body(core, bond);
}

void refresh_flags(SceneCore& core, Slot slot) {
    const SlotRecord& record = core.slots[slot];
    const auto leads = [&](BodyId body) { return body && core.bonds[body.index()].leads(); };
    const auto follows = [&](BodyId body) { return body && !leads(body) && core.motion(body) != MotionType::Dynamic; };
    for (const BodyId body : {record.solid, record.trigger}) {
        if (body) core.bonds[body.index()].is_first = body == record.first_body();
    }
    const bool posed = record.ragdoll != no_index && core.ragdolls[record.ragdoll].engaged;
    core.graph.set_overridden(slot, posed || leads(record.first_body()));
    core.graph.set_watched(slot, follows(record.solid) || follows(record.trigger));
}

void set_base(SceneCore& core, Slot slot, const Transform& transform) {
    note_for_colliders(core, slot, transform.scale != core.graph.base(slot).scale);
    core.graph.set_base(slot, transform);
    core.note_edit(slot);
    note_moved(core, core.slots[slot].instance);
    // Nothing plays on the placement or is worked out from it.
    const InstanceLayout& instance = core.instances[core.slots[slot].instance];
    if (instance.active && slot != instance.root) core.mark_stale(core.slots[slot].instance);
}

void set_base_from_world(SceneCore& core, Slot slot, const Affine& world) {
    cancel_move(core, slot);
    const Affine& parent = core.graph.world(core.graph.parent(slot));
    if (const auto local = local_under(parent, world, core.graph.base(slot).scale)) set_base(core, slot, *local);
}

void cancel_move(SceneCore& core, Slot slot) {
    std::vector<NodeMove>& moves = core.state.moves;
    const std::uint32_t place = core.slots[slot].move;
    if (place == no_index) return;
    moves[place] = moves.back();
    core.slots[moves[place].slot].move = place;
    moves.pop_back();
    core.slots[slot].move = no_index;
}

Pose node_pose(const SceneCore& core, const Bond& bond) {
    const Pose& pose = core.body_pose(bond.body);
    return bond.has_offset ? to_world(pose, to_local(bond.offset, {})) : pose;
}

void share_bodies_with_clips(SceneCore& core, std::uint32_t instance, const Playback& started) {
    InstanceState& state = core.state.instances[instance];
    const InstanceLayout& layout = core.instances[instance];
    const auto bond_at = [&](Slot slot) -> Bond* {
        const BodyId body = core.slots[layout.root + slot].first_body();
        return body && core.bonds[body.index()].ragdoll == no_index ? &core.bonds[body.index()] : nullptr;
    };
    std::erase_if(state.taken, [&](Slot slot) {
        for (std::size_t i = 0; i < state.playbacks.size(); ++i) {
            const Playback& playback = state.playbacks[i];
            const bool newest = i + 1 == state.playbacks.size() || state.playbacks[i + 1].layer != playback.layer;
            if (newest && places(*layout.asset, playback, slot)) return false;
        }
        if (Bond* bond = bond_at(slot)) {
            core.note(core.world.set_motion(bond->body, MotionType::Dynamic));
            set_leader(core, *bond, Leader::DynamicBody);
        }
        return true;
    });

    started.for_each_clip([&](ClipIndex clip) {
        for (const Slot slot : layout.asset->clips[clip].placed) {
            Bond* bond = bond_at(slot);
            if (bond == nullptr || !bond->leads() || !places(*layout.asset, started, slot)) continue;
            if (bond->leader == Leader::DynamicBody) {
                core.note(core.world.set_motion(bond->body, MotionType::Kinematic));
                state.taken.push_back(slot);
            }
            set_leader(core, *bond, Leader::Node);
        }
    });
}

Result<> set_motion_of_bound(SceneCore& core, BodyId body, MotionType motion) {
    SINEW_TRY(core.world.set_motion(body, motion));
    const bool was_busy = std::exchange(core.busy, false);
    core.body_edited(body, false);
    core.busy = was_busy;
    return {};
}

void SceneCore::body_edited(BodyId body, bool teleported) {
    if (busy || bond_of(body) == nullptr) return;
    quietly([&] {
        Bond& bond = bonds[body.index()];
        const bool exists = world.contains(body);
        if (!exists) break_bond(*this, bond);
        if (bond.ragdoll != no_index) {
            Ragdoll(*this, bond.ragdoll).part_edited(slots[bond.slot].bone, teleported);
        } else if (exists && !teleported) {
            const std::uint32_t instance = slots[bond.slot].instance;
            react_to_motion(*this, bond);
            follow_owners(*this, instance);
        } else if (exists && bond.is_first) {
            if (!bond.leads()) follow_body(*this, bond);
            graph.mark_dirty(graph.subtree(bond.slot));
        }
        settle_after_call(*this, teleported ? Change::Jump : Change::Correction);
    });
}

} // namespace sinew
