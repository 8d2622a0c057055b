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
    SlotRecord& record = slots[slot];
    history.touch(record.instance);
    if (!std::exchange(record.edited, true)) instances[record.instance].edited.push_back(slot);
}

void SceneCore::mark_stale(std::uint32_t instance) {
    history.touch(instance);
    instances[instance].resamples = true;
    if (!std::exchange(instances[instance].stale, true)) stale.push_back(instance);
}

void SceneCore::mark_adjusted(std::uint32_t instance) {
    history.touch(instance);
    instances[instance].adjusted = true;
    activate(instance);
    if (!std::exchange(instances[instance].stale, true)) stale.push_back(instance);
}

void SceneCore::activate(std::uint32_t instance) {
    if (!std::exchange(instances[instance].active, true)) active.push_back(instance);
}

std::span<const std::uint32_t> SceneCore::sorted_active() {
    const auto added = active.begin() + static_cast<std::ptrdiff_t>(std::exchange(active_sorted, active.size()));
    if (added == active.end()) return active;
    std::ranges::sort(added, active.end());
    std::ranges::inplace_merge(active, added);
    return active;
}

void SceneCore::note(const Result<>& result) {
    if (!result && !failure) failure = result.error();
}

} // namespace sinew
