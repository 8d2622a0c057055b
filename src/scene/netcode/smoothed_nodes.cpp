#include "smoothed_nodes.hpp"

namespace sinew {

Affine smoothed(const SceneCore& core, Slot slot, const Affine& matrix) {
    const WorldCore& world = core.world_core;
    if (world.smoothing.offsets().empty()) return matrix;
    for (; slot != 0; slot = core.graph.parent(slot)) {
        const BodyId body = core.slots[slot].first_body();
        if (!body) continue;
        const Bond& bond = core.bonds[body.index()];
        if (!bond.leads() && core.motion(body) != MotionType::Dynamic) continue;
        const Pose between_ticks = world.state.interpolated_pose(body.index());
        const Pose shown = world.smoothing.drawn(body, between_ticks, world.state.clock);
        if (shown == between_ticks) return matrix;
        // A node that has jumped since the last tick is not interpolated, although its body is.
        const bool jumped = core.graph.previous_world(slot) == core.graph.world(slot);
        const Affine move = Affine::of(move_between(jumped ? core.body_pose(body) : between_ticks, shown));
        return Affine::of(move.linear() * matrix.linear(), move.linear() * matrix.position() + move.position());
    }
    return matrix;
}

void SceneCore::drawing_changed(BodyId body) {
    const Bond* bond = bond_of(body);
    if (bond == nullptr || !bond->live) return;
    const SlotRange below = graph.subtree(bond->slot);
    for (Slot slot = below.first; slot < below.end; ++slot) graph.list(slot);
}

void list_smoothed_nodes(SceneCore& core) {
    for (const auto& [index, offset] : core.world_core.smoothing.offsets()) core.drawing_changed(offset.body);
}

} // namespace sinew
