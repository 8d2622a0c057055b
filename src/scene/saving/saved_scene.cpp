#include "saved_scene.hpp"

#include "checks.hpp"
#include "encoding/defaults.hpp"
#include "instances/asset_table.hpp"
#include "instances/instances.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "ragdolls/ragdoll.hpp"
#include "saving/capture.hpp"
#include "saving/snapshot_data.hpp"
#include "scene_file.hpp"
#include "v1/open_scene.hpp"

#include <algorithm>
#include <ranges>

// SceneCore: taking a SavedScene, and going back to one.

namespace sinew {
namespace {

/// Whether it was taken from the scene that has these assets, so that its slots stand as they are.
bool is_own(const SavedScene& saved, const Assets& assets) {
    return saved.assets.size() <= assets.size() && saved.assets.front()->origin == assets.front()->origin;
}

FlatScene flattened(const SavedScene& saved) {
    FlatScene flat{saved.assets, {.moves = saved.moves, .guessed = saved.guessed}, {}, saved.begun};
    for (std::uint32_t i = 0; i < saved.instances.size(); ++i) {
        const auto& [state, edits] = saved.instances[i];
        flat.state.instances.push_back(state);
        flat.edits.insert(flat.edits.end(), edits.begin(), edits.end());
    }
    return flat;
}

/// It shares nothing with any other, so restoring it rebuilds every instance.
std::shared_ptr<SavedScene> paged(FlatScene flat) {
    std::vector<SavedInstance> instances;
    auto edit = flat.edits.begin();
    Slot end = lane_count;
    for (InstanceState& state : flat.state.instances) {
        end += static_cast<Slot>(flat.assets[state.asset]->skeleton.rest.size() * lane_count);
        SavedInstance& instance = instances.emplace_back(std::move(state));
        for (; edit != flat.edits.end() && edit->slot < end; ++edit) instance.edits.push_back(*edit);
    }
    auto saved = std::make_shared<SavedScene>();
    History<SavedInstance>().save(static_cast<std::uint32_t>(instances.size()), saved->instances,
                                  [&](std::uint32_t i, SavedInstance& item) { item = std::move(instances[i]); });
    saved->assets = std::move(flat.assets);
    saved->moves = std::move(flat.state.moves);
    saved->guessed = std::move(flat.state.guessed);
    saved->begun = std::move(flat.begun);
    return saved;
}

Result<SnapshotExtension::Prepared> open_stored(StoredScene stored, const Assets& assets) {
    SINEW_LET(matching, with_stored_ragdolls(assets, stored));
    std::string reason = unmatched_cues(matching, stored);
    SINEW_LET(flat, by_slot(std::move(stored), std::move(matching)));
    return SnapshotExtension::Prepared{paged(std::move(flat)), std::move(reason)};
}

Result<SnapshotExtension::Prepared> open_snapshot(const SnapshotData& snapshot, const Assets& assets) {
    if (snapshot.extension_state) {
        const auto& saved = static_cast<const SavedScene&>(*snapshot.extension_state);
        if (is_own(saved, assets)) return SnapshotExtension::Prepared{snapshot.extension_state};
        return open_stored(by_node(flattened(saved)), assets);
    }
    if (snapshot.extension.empty()) return bad_argument("the snapshot is of a world without a scene");
    if (format_of_scene(snapshot.extension) != 1) {
        SINEW_LET(stored, decode_scene(snapshot.extension));
        return open_stored(std::move(stored), assets);
    }

    SINEW_LET(flat, scene_v1::open_scene(snapshot, assets));
    const bool approximate = std::ranges::any_of(
        flat.state.instances, [&](const InstanceState& it) { return it.alive && flat.assets[it.asset]->approximate; });
    SnapshotExtension::Prepared result{paged(std::move(flat))};
    if (approximate) {
        result.inexact_reason =
            "the snapshot is from Sinew 0.1, with a ragdoll other than this scene's. That was worked "
            "out from its bodies, so the scene is whole but its continuation is not bit-exact";
    }
    return result;
}

/// A ragdoll's record may change in any tick.
void touch_ragdolls(const SceneCore& core) {
    if (core.ragdolls.empty()) return;
    for (const std::uint32_t instance : core.active) {
        if (!core.state.instances[instance].ragdolls.empty()) core.history.touch(instance);
    }
}

/// Takes a scene to a snapshot by way of what differs: an instance whose state or edits do is rebuilt, and in any
/// other only the nodes follow the bodies that the world has put back.
class SceneRestorer {
public:
    SceneRestorer(SceneCore& core, const SavedScene& target) : core_(core), target_(target) {}

    void run() {
        forget_begun_tick(core_);
        find_differences();
        for (const NodeMove& move : core_.state.moves) core_.slots[move.slot].move = no_index;
        for (const std::uint32_t instance : differing_) {
            if (instance < core_.instances.size()) tear_down(instance);
        }
        follow_bodies();
        if (kept_ < core_.instances.size()) drop_layouts(core_, kept_);

        core_.assets.resize(std::max(core_.assets.size(), target_.assets.size()));
        for (AssetIndex index = 0; index < target_.assets.size(); ++index) core_.assets[index] = asset_at(index);
        core_.state.instances.resize(target_.instances.size());
        for (const std::uint32_t instance : differing_) {
            if (instance < target_.instances.size()) build_up(instance);
        }
        core_.state.moves = target_.moves;
        core_.state.guessed = target_.guessed;
        for (std::uint32_t i = 0; i < target_.moves.size(); ++i) core_.slots[target_.moves[i].slot].move = i;
        update_nodes(core_, Change::Jump, Occasion::Restore);
        core_.stale_colliders.clear();
        core_.clip_events.clear();
        core_.graph.watched_changes.clear();
        if (target_.begun) restore_begun_tick(core_, *target_.begun);
        core_.history.arrive_at(target_.instances);
    }

private:
    /// A restore brings back an asset that has been removed since, but removes none.
    [[nodiscard]] const std::shared_ptr<const Asset>& asset_at(AssetIndex index) const {
        const bool keeps = index < core_.assets.size() && core_.assets[index] &&
                           stands_in_for(*target_.assets[index], *core_.assets[index]);
        return keeps ? core_.assets[index] : target_.assets[index];
    }

    /// An instance may be the same in both, and its asset be there in only one.
    void touch_instances_of_other_assets() {
        const std::size_t shared = std::min(core_.assets.size(), target_.assets.size());
        const auto differs = [&](AssetIndex index) { return index < shared && core_.assets[index] != asset_at(index); };
        if (std::ranges::none_of(std::views::iota(AssetIndex{0}, static_cast<AssetIndex>(shared)), differs)) return;
        for (std::uint32_t i = 0; i < core_.instances.size(); ++i) {
            if (differs(core_.state.instances[i].asset)) core_.history.touch(i);
        }
    }

    void find_differences() {
        const auto count = static_cast<std::uint32_t>(core_.instances.size());
        const std::uint32_t wanted = target_.instances.size();
        touch_ragdolls(core_);
        core_.history.aim_at(count, target_.instances);
        touch_instances_of_other_assets();
        kept_ = std::min(count, wanted);
        for (const std::uint32_t i : core_.history.written()) {
            if (i < kept_ && core_.instances[i].asset != asset_at(target_.instances[i].state.asset).get()) kept_ = i;
        }
        for (std::uint32_t i = kept_; i < std::max(count, wanted); ++i) core_.history.touch(i);
        differing_.assign(core_.history.written().begin(), core_.history.written().end());
        std::ranges::sort(differing_);
    }

    void tear_down(std::uint32_t instance) {
        core_.vacant.erase({core_.state.instances[instance].asset, instance});
        const SlotRange slots = core_.graph.subtree(core_.instances[instance].root);
        for (Slot slot = slots.first; slot < slots.end; ++slot) {
            for (const BodyId body : {core_.slots[slot].solid, core_.slots[slot].trigger}) {
                if (body) core_.bonds[body.index()] = {};
            }
        }
    }

    void follow_bodies() {
        for (const std::uint32_t body : core_.restored_bodies) {
            if (body >= core_.bonds.size()) continue;
            Bond& bond = core_.bonds[body];
            if (!bond.live) {
                // The handle of a body that has been destroyed since may be given out again.
                bond = {};
            } else if (bond.leads()) {
                core_.graph.mark_dirty(core_.graph.subtree(bond.slot));
            }
        }
    }

    /// The saved handles carry the tag that the world has just taken over, so they stand as they are.
    void build_up(std::uint32_t instance) {
        const auto& [state, edits] = target_.instances[instance];
        core_.state.instances[instance] = state;
        if (instance < kept_) {
            reset_layout(core_, instance);
        } else {
            add_layout(core_, *core_.assets[state.asset]);
        }
        note_vacancy(core_, instance);
        if (state.game_id != 0) core_.instance_hints[state.game_id] = instance;
        for (const SlotEdit& edit : edits) apply_edit(edit);
        bind_described(core_, instance);
        core_.instances[instance].adjusted |= !identical(state.posing, defaults_of<Posing>());
        if (has_work(core_, instance)) core_.activate(instance);
        if (!has_work(core_, instance) && state.base_values.empty() && state.posing.solved.empty()) return;
        core_.mark_stale(instance);
        for_each_ragdoll(core_, instance, [](Ragdoll ragdoll) { ragdoll.refresh(); });
    }

    void apply_edit(const SlotEdit& edit) {
        core_.graph.set_base(edit.slot, edit.base);
        core_.note_edit(edit.slot);
        if (edit.solid && core_.world.contains(edit.solid->body)) add_bond(core_, edit.slot, *edit.solid, false);
        if (edit.trigger && core_.world.contains(edit.trigger->body)) add_bond(core_, edit.slot, *edit.trigger, true);
    }

    SceneCore& core_;
    const SavedScene& target_;
    std::vector<std::uint32_t> differing_; ///< In order.
    std::uint32_t kept_ = 0;               ///< How many of the first instances keep their slots.
};

} // namespace

void list_edits(const SceneCore& core, std::uint32_t instance, std::vector<SlotEdit>& edits) {
    const auto binding = [&](BodyId body) {
        return body ? std::optional<Binding>(core.bonds[body.index()]) : std::nullopt;
    };
    const std::size_t known = edits.size();
    for (const Slot slot : core.instances[instance].edited) {
        edits.push_back(
            {slot, core.graph.base(slot), binding(core.slots[slot].solid), binding(core.slots[slot].trigger)});
    }
    std::ranges::sort(std::span(edits).subspan(known), {}, &SlotEdit::slot);
}

std::vector<std::byte> SavedScene::encode() const {
    return encode_scene(by_node(flattened(*this)));
}

void SceneCore::save(std::shared_ptr<ExtensionState>& saved) const {
    if (!is_sole_owner(saved)) saved = std::make_shared<SavedScene>();
    auto& scene = static_cast<SavedScene&>(*saved);
    scene.assets = assets;
    scene.moves = state.moves;
    scene.guessed = state.guessed;
    scene.begun = save_begun_tick(*this);
    touch_ragdolls(*this);
    history.save(static_cast<std::uint32_t>(instances.size()), scene.instances,
                 [&](std::uint32_t instance, SavedInstance& item) {
                     item.state = state.instances[instance];
                     item.edits.clear();
                     list_edits(*this, instance, item.edits);
                 });
}

Result<SnapshotExtension::Prepared> SceneCore::prepare(const SnapshotData& snapshot) const {
    SINEW_LET(prepared, open_snapshot(snapshot, assets));
    // The world is about to ask the same, and has forgotten the answer once it is restored.
    auto& motions = world_core.state.motions;
    touch_awake_bodies(world_core);
    motions.aim_at(world_core.state.bodies.slot_count(), snapshot.motions);
    restored_bodies.assign(motions.written().begin(), motions.written().end());
    return prepared;
}

void SceneCore::restore(const ExtensionState& prepared) {
    failure.reset();
    ragdoll_events.clear();
    SceneRestorer(*this, static_cast<const SavedScene&>(prepared)).run();
}

} // namespace sinew
