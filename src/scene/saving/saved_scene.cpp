#include "saved_scene.hpp"

#include "checks.hpp"
#include "instances/cues.hpp"
#include "instances/instances.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "ragdolls/ragdoll.hpp"
#include "saving/snapshot_data.hpp"
#include "scene_file.hpp"
#include "v1/open_scene.hpp"

#include <algorithm>

// SceneCore: taking a SavedScene, and going back to one.

namespace sinew {
namespace {

/// Whether it was taken from the scene that has these assets, so that its slots stand as they are.
bool is_own(const SavedScene& saved, const Assets& assets) {
    return saved.assets.size() <= assets.size() && saved.assets.front()->origin == assets.front()->origin;
}

Result<SavedScene> open_stored(StoredScene stored, const Assets& assets) {
    SINEW_LET(matching, with_stored_ragdolls(assets, stored));
    return by_slot(std::move(stored), std::move(matching));
}

/// Keeps the layout, and with it the list of changed nodes, unless the snapshot lacks instances that it has.
void lay_out(SceneCore& core, const Assets& assets) {
    const std::vector<InstanceState>& wanted = core.state.instances;
    bool reusable = core.instances.size() <= wanted.size();
    for (std::size_t i = 0; reusable && i < core.instances.size(); ++i) {
        reusable = core.instances[i].asset == assets[wanted[i].asset].get();
    }
    if (!reusable) {
        core.graph = {};
        core.nodes.clear();
        core.instances.clear();
        core.slots.clear();
        core.ragdolls.clear();
    }
    std::ranges::copy(assets, core.assets.begin());
    for (std::uint32_t i = 0; i < wanted.size(); ++i) {
        if (i == core.instances.size()) add_layout(core, *assets[wanted[i].asset]);
        core.instances[i].active = core.instances[i].stale = false;
        reset_layout(core, i);
    }
    core.bonds.clear();
    core.edited.clear();
    core.active.clear();
    core.stale.clear();
}

void apply_edit(SceneCore& core, const SlotEdit& edit) {
    core.graph.set_base(edit.slot, edit.base);
    core.note_edit(edit.slot);
    if (edit.solid && core.world.contains(edit.solid->body)) add_bond(core, edit.slot, *edit.solid, false);
    if (edit.trigger && core.world.contains(edit.trigger->body)) add_bond(core, edit.slot, *edit.trigger, true);
}

} // namespace

void list_edits(const SceneCore& core, std::vector<SlotEdit>& edits) {
    const auto binding = [&](BodyId body) {
        return body ? std::optional<Binding>(core.bonds[body.index()]) : std::nullopt;
    };
    edits.clear();
    edits.reserve(core.edited.size());
    for (const Slot slot : core.edited) {
        edits.push_back(
            {slot, core.graph.base(slot), binding(core.slots[slot].solid), binding(core.slots[slot].trigger)});
    }
    std::ranges::sort(edits, {}, &SlotEdit::slot);
}

std::vector<std::byte> SavedScene::encode() const {
    return encode_scene(by_node(*this));
}

void SceneCore::save(std::shared_ptr<ExtensionState>& saved) const {
    if (!is_sole_owner(saved)) saved = std::make_shared<SavedScene>();
    auto& scene = static_cast<SavedScene&>(*saved);
    scene.assets = assets;
    scene.state = state;
    list_edits(*this, scene.edits);
}

Result<SnapshotExtension::Prepared> SceneCore::prepare(const SnapshotData& snapshot) const {
    const auto prepared = [](SavedScene scene) { return Prepared{std::make_shared<SavedScene>(std::move(scene))}; };
    if (snapshot.extension_state) {
        const auto& saved = static_cast<const SavedScene&>(*snapshot.extension_state);
        if (is_own(saved, assets)) return Prepared{snapshot.extension_state};
        return open_stored(by_node(saved), assets).transform(prepared);
    }
    if (snapshot.extension.empty()) return bad_argument("the snapshot is of a world without a scene");
    if (format_of_scene(snapshot.extension) != 1) {
        SINEW_LET(stored, decode_scene(snapshot.extension));
        return open_stored(std::move(stored), assets).transform(prepared);
    }

    SINEW_LET(saved, scene_v1::open_scene(snapshot, assets));
    const bool approximate = std::ranges::any_of(saved.state.instances, [&](const InstanceState& it) {
        return it.alive && saved.assets[it.asset]->approximate;
    });
    Prepared result = prepared(std::move(saved));
    if (approximate) {
        result.inexact_reason =
            "the snapshot is from Sinew 0.1, with a ragdoll other than this scene's. That was worked "
            "out from its bodies, so the scene is whole but its continuation is not bit-exact";
    }
    return result;
}

/// The saved handles carry the tag that the world has just taken over, so they stand as they are.
void SceneCore::restore(const ExtensionState& prepared) {
    const auto& saved = static_cast<const SavedScene&>(prepared);
    state = saved.state;
    failure.reset();
    lay_out(*this, saved.assets);
    for (const SlotEdit& edit : saved.edits) apply_edit(*this, edit);
    for (std::uint32_t i = 0; i < state.moves.size(); ++i) slots[state.moves[i].slot].move = i;
    for (std::uint32_t i = 0; i < instances.size(); ++i) {
        bind_described(*this, i);
        if (awaits_cues(*this, i)) activate(i);
        if (state.instances[i].playbacks.empty() && state.instances[i].ragdolls.empty()) continue;
        activate(i);
        mark_stale(i);
        for_each_ragdoll(*this, i, [](Ragdoll ragdoll) { ragdoll.refresh(); });
    }
    update_nodes(*this, Change::Jump);
    graph.watched_changes.clear();
}

} // namespace sinew
