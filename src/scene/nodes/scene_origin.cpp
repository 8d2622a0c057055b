#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "ragdolls/ragdoll.hpp"

// The scene's share of a shift of the origin. All else in it is relative to a placement or to a body.

namespace sinew {
namespace {

void shift_posing(InstanceState& state, glm::vec3 offset) {
    if (state.root_motion && state.root_motion->desc.character) state.root_motion->seen -= offset;
    for (IkRecord& ik : state.posing.iks) {
        if (ik.desc.target && !ik.desc.target_node) *ik.desc.target -= offset;
        if (ik.desc.pole) *ik.desc.pole -= offset;
    }
    if (!state.posing.planting) return;
    for (Stance* stance : {&state.posing.planting->last, &state.posing.planting->now}) {
        for (Footing& foot : stance->feet) {
            foot.ankle -= offset;
            foot.point -= offset;
        }
    }
}

} // namespace

void SceneCore::origin_shifted(glm::vec3 offset) {
    for (std::uint32_t instance = 0; instance < instances.size(); ++instance) {
        if (!state.instances[instance].alive) continue;
        const Slot root = instances[instance].root;
        Transform placement = graph.base(root);
        placement.translation -= offset;
        const bool was_unsolved = state.instances[instance].posing.unsolved;
        set_base(*this, root, placement);
        state.instances[instance].posing.unsolved = was_unsolved;
        shift_posing(state.instances[instance], offset);
        if (slots[root].move != no_index) state.moves[slots[root].move].target.translation -= offset;
        for_each_ragdoll(*this, instance, [&](Ragdoll ragdoll) { ragdoll.origin_shifted(offset); });
    }
    graph.shift_previous(offset);
    // The matrices are worked out afresh, as a restore would. The bodies have been moved already.
    update_nodes(*this, Change::Correction);
    graph.watched_changes.clear();
}

Result<> Scene::shift_origin(glm::vec3 offset) {
    return core_->world.shift_origin(offset);
}

} // namespace sinew
