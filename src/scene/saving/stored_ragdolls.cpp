#include "encoding/defaults.hpp"
#include "stored_scene.hpp"

#include <algorithm>

// A ragdoll's state, from slots to nodes and back.

namespace sinew {

StoredRagdoll stored_ragdoll(RagdollRecord record, const RagdollModel& model, const Skeleton& skeleton) {
    const std::vector<Transform> locals = std::exchange(record.held_locals, {});
    StoredRagdoll stored{std::move(record)};
    if (locals.empty()) return stored;
    std::vector<HeldNode> held;
    for (std::size_t i = 0; i < locals.size(); ++i) {
        const NodeIndex node = skeleton.links[model.slots.first + i].node;
        if (node != no_node && !identical(locals[i], Transform())) held.push_back({node, locals[i]});
    }
    std::ranges::sort(held, {}, &HeldNode::node);
    stored.held = std::move(held);
    return stored;
}

Result<RagdollRecord> restored_ragdoll(StoredRagdoll stored, const RagdollModel& model, const Skeleton& skeleton) {
    RagdollRecord& record = stored.record;
    const auto is_pair = [&](auto pair) { return std::max(pair[0], pair[1]) < model.part_count(); };
    if (record.parts.size() != model.part_count() || record.held_bones.size() != model.bones.size() ||
        !std::ranges::all_of(record.tangled, is_pair)) {
        return damaged_scene();
    }
    record.held_locals.assign(stored.held ? model.owners.size() : 0, {});
    if (!stored.held) return std::move(record);
    for (const auto& [node, local] : *stored.held) {
        if (node >= skeleton.slots.size() || !model.slots.contains(skeleton.slots[node])) return damaged_scene();
        record.held_locals[skeleton.slots[node] - model.slots.first] = local;
    }
    return std::move(record);
}

} // namespace sinew
