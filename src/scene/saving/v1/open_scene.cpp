#include "open_scene.hpp"

#include "encoding/defaults.hpp"
#include "failure.hpp"
#include "ragdoll_recovery.hpp"
#include "records.hpp"
#include "saving/snapshot_data.hpp"
#include "scene_bytes.hpp"
#include "slot_layout.hpp"

#include <algorithm>
#include <map>

namespace sinew::scene_v1 {
namespace {

Result<StoredInstance> with_nodes(SlottedInstance instance, const SlotLayout& layout) {
    const auto node_at = [&](std::size_t slot) {
        return slot < layout.addresses.size() ? layout.addresses[slot].node : std::nullopt;
    };
    StoredInstance& stored = instance.stored;
    if (stored.ragdolls.size() > layout.ragdoll_roots.size()) return damaged_scene();
    for (std::size_t i = 0; i < stored.ragdolls.size(); ++i) {
        const std::vector<Transform>& locals = instance.held_locals[i];
        if (locals.empty()) continue;
        std::vector<HeldNode>& held = stored.ragdolls[i].held.emplace();
        for (std::size_t slot = 0; slot < locals.size(); ++slot) {
            const std::optional<NodeIndex> node = node_at(layout.ragdoll_roots[i] + slot);
            if (node && !identical(locals[slot], Transform())) held.push_back({*node, locals[slot]});
        }
    }
    for (std::size_t i = 0; i < stored.playbacks.size(); ++i) {
        if (instance.masks[i].empty()) continue;
        if (instance.masks[i].size() != layout.padded_size()) return damaged_scene();
        std::vector<float>& mask = stored.playbacks[i].mask;
        for (std::size_t slot = 0; slot < layout.addresses.size(); ++slot) {
            const std::optional<NodeIndex> node = node_at(slot);
            if (!node) continue;
            if (*node >= mask.size()) mask.resize(*node + 1);
            mask[*node] = instance.masks[i][slot];
        }
    }
    for (const std::uint32_t slot : instance.taken) {
        const std::optional<NodeIndex> node = node_at(slot);
        if (!node) return damaged_scene();
        stored.taken.push_back(*node);
    }
    return std::move(stored);
}

Result<StoredScene> with_nodes(SlottedScene scene, const std::map<AssetIndex, SlotLayout>& layouts) {
    StoredScene stored{.state = {.guessed = std::move(scene.guessed)}};
    std::vector<std::size_t> roots{block_size}; // Of each instance, and then the end of the last.
    for (SlottedInstance& slotted : scene.instances) {
        const SlotLayout& layout = layouts.at(slotted.stored.state.asset);
        roots.push_back(roots.back() + layout.padded_size());
        SINEW_LET(instance, with_nodes(std::move(slotted), layout));
        stored.instances.push_back(std::move(instance));
    }
    const auto address_all = [&](auto& slotted, auto& addressed) -> Result<> {
        for (auto& [slot, item] : slotted) {
            if (slot < roots.front() || slot >= roots.back()) return damaged_scene();
            const auto instance = static_cast<std::uint32_t>(std::ranges::upper_bound(roots, slot) - roots.begin() - 1);
            const SlotLayout& layout = layouts.at(stored.instances[instance].state.asset);
            if (slot - roots[instance] >= layout.addresses.size()) return damaged_scene();
            item.address = layout.addresses[slot - roots[instance]];
            item.address.instance = instance;
            addressed.push_back(item);
        }
        return {};
    };
    SINEW_TRY(address_all(scene.edits, stored.edits));
    SINEW_TRY(address_all(scene.moves, stored.moves));
    return stored;
}

} // namespace

Result<FlatScene> open_scene(const SnapshotData& snapshot, Assets assets) {
    SINEW_LET(scene, read_scene(snapshot.extension));
    std::map<AssetIndex, std::vector<const StoredInstance*>> by_asset;
    for (const SlottedInstance& instance : scene.instances) {
        by_asset[instance.stored.state.asset].push_back(&instance.stored);
    }
    std::map<AssetIndex, SlotLayout> layouts;
    for (const auto& [index, instances] : by_asset) {
        if (index >= assets.size()) return missing_asset(index, assets.size());
        if (assets[index]->removed) return removed_asset(index);
        assets[index] = asset_as_saved(assets[index], instances, snapshot);
        if (!assets[index]) return another_scene(index);
        layouts[index] = slot_layout_of(assets[index]->desc);
    }
    SINEW_LET(stored, with_nodes(std::move(scene), layouts));
    return by_slot(std::move(stored), std::move(assets));
}

} // namespace sinew::scene_v1
