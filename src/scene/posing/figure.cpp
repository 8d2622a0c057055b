#include "figure.hpp"

namespace sinew {

Affine animated_world(const SceneCore& core, Slot slot) {
    const auto is_led = [&](Slot it) { return core.graph.is_overridden(it) && core.slots[it].ragdoll == no_index; };
    if (slot == 0 || is_led(slot)) return core.graph.world(slot);
    Affine matrix = Affine::of(core.graph.local(slot));
    for (slot = core.graph.parent(slot); slot != 0; slot = core.graph.parent(slot)) {
        if (is_led(slot)) return core.graph.world(slot) * matrix;
        matrix = Affine::of(core.graph.local(slot)) * matrix;
    }
    return matrix;
}

Pose asset_frame(const SceneCore& core, Slot carrier) {
    const InstanceLayout& layout = core.instances[core.slots[carrier].instance];
    if (carrier == layout.root) return pose_of(core.graph.base(carrier));
    const Transform& at_rest = layout.asset->at_rest[carrier - layout.root];
    return move_between(pose_of(at_rest), pose_of(split(animated_world(core, carrier), at_rest.scale)));
}

bool Figure::passes_through(std::uint32_t body, Slot slot) const {
    if (core_.world_core.state.bodies[body].config.query_only) return true;
    if (body >= core_.bonds.size() || !core_.bonds[body].live) return false;
    const Slot own = core_.bonds[body].slot;
    // A body above the figure that is no ragdoll's part may be the deck that it stands on.
    return core_.graph.subtree(slot).contains(own) ||
           (core_.graph.subtree(own).contains(slot) && core_.bonds[body].ragdoll != no_index);
}

Slot Figure::carrier_of(Slot slot) const {
    Slot carrier = core_.graph.parent(slot);
    for (slot = carrier; slot != layout_.root; slot = core_.graph.parent(slot)) {
        // One that a body leads takes all below it along, whatever is above.
        if (core_.graph.is_overridden(slot) && core_.slots[slot].ragdoll == no_index) break;
        if (layout_.asset->animated[slot - layout_.root]) carrier = core_.graph.parent(slot);
    }
    return carrier;
}

Pose Figure::floor_frame(Slot slot) const {
    return asset_frame(core_, carrier_of(slot));
}

void Figure::lay(Slot slot, const Transform& local) {
    layout_.covered.emplace_back(slot, core_.graph.local(slot));
    core_.graph.set_local(slot, local);
    std::vector<SlotRange>& ranges = scratch_.ranges;
    if (ranges.empty() || !ranges.back().contains(slot)) ranges.push_back(core_.graph.subtree(slot));
}

void Figure::lift_springs() {
    for (; layout_.covered.size() > layout_.springs_from; layout_.covered.pop_back())
        core_.graph.set_local(layout_.covered.back().first, layout_.covered.back().second);
}

void Figure::lift_all(bool to_base) {
    std::vector<SlotRange>& ranges = scratch_.ranges;
    for (auto& [slot, under] : layout_.covered) {
        if (to_base) under = core_.graph.base(slot);
        if (ranges.empty() || !ranges.back().contains(slot)) ranges.push_back(core_.graph.subtree(slot));
    }
    layout_.springs_from = 0;
    lift_springs();
}

void Figure::lay_poses(bool solves) {
    if (solves && std::exchange(posing_.unsolved, false)) {
        posing_.solved.clear();
        if (posing_.planting) plant_feet();
        for (const IkRecord& ik : posing_.iks) solve(ik);
    } else {
        for (const auto& [node, local] : posing_.solved) lay(slot_of(node), local);
    }
    for (const auto& [node, local] : posing_.hooked) lay(slot_of(node), local);
}

void Figure::lay_springs() {
    layout_.springs_from = layout_.covered.size();
    for (std::size_t i = 0; i < posing_.springs.size(); ++i) {
        const Slot slot = layout_.root + layout_.asset->springs.bones[i].slot;
        Transform local = core_.graph.local(slot);
        local.rotation = posing_.springs[i].turn * local.rotation;
        lay(slot, local);
    }
}

void Figure::keep(Slot slot, const Transform& local) {
    if (local == core_.graph.local(slot)) return;
    lay(slot, local);
    posing_.solved.push_back({core_.graph.node_of(slot) - layout_.first_node, local});
}

void Figure::read_chain(Slot top, Slot end) {
    std::vector<Slot>& path = scratch_.path;
    path.assign(1, end);
    while (path.back() != top) path.push_back(core_.graph.parent(path.back()));
    std::ranges::reverse(path);
    scratch_.chain.clear();
    for (const Slot slot : path) scratch_.chain.add(core_.graph.local(slot));
}

void Figure::keep_chain() {
    for (std::size_t bone = 0; bone < scratch_.path.size(); ++bone) {
        // A figure's hidden root may lie within a chain, and is no node to pose.
        const Transform& local = scratch_.chain.local(bone);
        if (core_.graph.node_of(scratch_.path[bone]) != no_node && std::isfinite(local.rotation.w))
            keep(scratch_.path[bone], local);
    }
}

} // namespace sinew
