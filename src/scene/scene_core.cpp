#include "scene_core.hpp"

#include <algorithm>

namespace sinew {

SceneCore::SceneCore(World empty_world) : world(std::move(empty_world)), world_core(WorldCore::of(world)) {
    world_core.partner = this;
    world_core.extension = this;
}

Result<std::uint32_t> SceneCore::find(InstanceId instance) const {
    const std::uint32_t index = instance.index();
    if (index < instances.size() && state.instances[index].alive && handle<InstanceId>(index, index) == instance) {
        return index;
    }
    if (!instance) return fail(ErrorCode::InvalidHandle, "the instance handle is null");
    return fail(ErrorCode::InvalidHandle, "instance {} (handle {}) does not exist", index, instance.value);
}

Result<Slot> SceneCore::find(NodeIndex node) const {
    if (node >= nodes.size()) return bad_argument("node is {}, but there are {} nodes", node, nodes.size());
    const Slot slot = graph.slot_of(node);
    if (state.instances[slots[slot].instance].alive) return slot;
    return fail(ErrorCode::InvalidHandle, "{} is of an instance that has been despawned", node_label(nodes, node));
}

void SceneCore::note_edit(Slot slot) {
    if (!std::exchange(slots[slot].edited, true)) edited.push_back(slot);
}

void SceneCore::mark_stale(std::uint32_t instance) {
    if (!std::exchange(instances[instance].stale, true)) stale.push_back(instance);
}

void SceneCore::activate(std::uint32_t instance) {
    if (std::exchange(instances[instance].active, true)) return;
    active.insert(std::ranges::upper_bound(active, instance), instance);
}

void SceneCore::note(const Result<>& result) {
    if (!result && !failure) failure = result.error();
}

} // namespace sinew
