#include "stored_scene.hpp"

#include "checks.hpp"
#include "content_hasher.hpp"
#include "instances/asset_table.hpp"
#include "v1/newer_ragdolls.hpp"

#include <algorithm>

namespace sinew {
namespace {

std::size_t padded_size(const Skeleton& skeleton) {
    return skeleton.rest.size() * lane_count;
}

/// Between the slots that NodeGraph::add gives a scene's instances and their addresses.
class AddressBook {
public:
    explicit AddressBook(const FlatScene& scene) : scene_(scene) {
        Slot next = lane_count;
        for (std::uint32_t i = 0; i < scene.state.instances.size(); ++i) {
            roots_.push_back(next);
            next += static_cast<Slot>(padded_size(asset_of(i).skeleton));
        }
    }

    [[nodiscard]] NodeAddress address_of(Slot slot) const {
        const auto instance = static_cast<std::uint32_t>(std::ranges::upper_bound(roots_, slot) - roots_.begin() - 1);
        const Asset& asset = asset_of(instance);
        const Slot own = slot - roots_[instance];
        if (own == 0) return {instance};
        if (const NodeIndex node = asset.skeleton.links[own].node; node != no_node) return {instance, node};
        const auto ragdoll =
            std::ranges::find(asset.ragdolls, own, [](const RagdollModel& model) { return model.slots.first; });
        return {instance, {}, static_cast<std::uint32_t>(ragdoll - asset.ragdolls.begin())};
    }

    [[nodiscard]] Result<Slot> slot_of(const NodeAddress& address) const {
        if (address.instance >= roots_.size() || !scene_.state.instances[address.instance].alive)
            return damaged_scene();
        const Asset& asset = asset_of(address.instance);
        const Slot root = roots_[address.instance];
        if (address.node) {
            if (*address.node >= asset.skeleton.slots.size()) return damaged_scene();
            return root + asset.skeleton.slots[*address.node];
        }
        if (!address.ragdoll) return root;
        if (*address.ragdoll >= asset.ragdolls.size()) return damaged_scene();
        return root + asset.ragdolls[*address.ragdoll].slots.first;
    }

private:
    [[nodiscard]] const Asset& asset_of(std::uint32_t instance) const {
        return *scene_.assets[scene_.state.instances[instance].asset];
    }

    const FlatScene& scene_;
    std::vector<Slot> roots_;
};

// ---- From slots to nodes

StoredPlayback stored_playback(Playback playback, const Skeleton& skeleton) {
    const std::vector<float> mask = std::exchange(playback.mask, {});
    StoredPlayback stored{std::move(playback)};
    if (mask.empty()) return stored;
    for (const Slot slot : skeleton.slots) stored.mask.push_back(mask[slot]);
    return stored;
}

StoredInstance stored_instance(InstanceState state, const Asset& asset) {
    StoredInstance stored;
    for (RagdollRecord& record : std::exchange(state.ragdolls, {})) {
        const RagdollModel& model = asset.ragdolls[stored.ragdolls.size()];
        stored.ragdolls.push_back(stored_ragdoll(std::move(record), model, asset.skeleton));
    }
    for (Playback& playback : std::exchange(state.playbacks, {})) {
        stored.playbacks.push_back(stored_playback(std::move(playback), asset.skeleton));
    }
    for (const Slot slot : std::exchange(state.taken, {})) stored.taken.push_back(asset.skeleton.links[slot].node);
    stored.state = std::move(state);
    return stored;
}

// ---- From nodes to slots. What comes from a file may be anything.

Result<Playback> restored_playback(StoredPlayback stored, const Asset& asset) {
    const Skeleton& skeleton = asset.skeleton;
    Playback& playback = stored.playback;
    const auto is_time = [](double seconds) { return seconds >= 0 && seconds <= largest_value; };
    const bool usable = (playback.clip == no_clip || playback.clip < asset.clips.size()) && is_time(playback.time) &&
                        is_time(playback.fade) && playback.fade_left <= playback.fade &&
                        is_time(std::abs(playback.speed)) &&
                        (stored.mask.empty() || stored.mask.size() == skeleton.slots.size());
    if (!usable) return damaged_scene();
    playback.mask.assign(stored.mask.empty() ? 0 : padded_size(skeleton), 0);
    for (Slot slot = 1; slot < skeleton.size() && !stored.mask.empty(); ++slot) {
        // As in expand_mask, a hidden root has its parent's weight.
        const Skeleton::Link& link = skeleton.links[slot];
        playback.mask[slot] = link.node == no_node ? playback.mask[link.parent] : stored.mask[link.node];
    }
    return std::move(playback);
}

Result<InstanceState> restored_instance(StoredInstance stored, const Asset& asset) {
    InstanceState& state = stored.state;
    const auto count = [&](const auto& items) { return state.alive ? items.size() : 0; };
    // An instance that release 0.1 spawned has no gravity zones.
    const std::size_t zones = state.forces.size() > count(asset.desc.forces) ? count(asset.desc.gravity.zones) : 0;
    const bool usable = state.bodies.size() == count(asset.desc.bodies) &&
                        state.joints.size() == count(asset.desc.joints) && state.cloths.size() == count(asset.cloths) &&
                        state.forces.size() == count(asset.desc.forces) + zones &&
                        stored.ragdolls.size() == count(asset.ragdolls) && state.age >= 0 && state.cued_until >= 0 &&
                        state.ragdolls.empty() && state.playbacks.empty() && state.taken.empty();
    if (!usable) return damaged_scene();
    for (std::size_t i = 0; i < stored.ragdolls.size(); ++i) {
        SINEW_LET(record, restored_ragdoll(std::move(stored.ragdolls[i]), asset.ragdolls[i], asset.skeleton));
        state.ragdolls.push_back(std::move(record));
    }
    for (StoredPlayback& each : stored.playbacks) {
        SINEW_LET(playback, restored_playback(std::move(each), asset));
        state.playbacks.push_back(std::move(playback));
    }
    if (!std::ranges::is_sorted(state.playbacks, {}, &Playback::layer) || !has_usable_posing(state, asset))
        return damaged_scene();
    for (const NodeIndex node : stored.taken) {
        if (node >= asset.skeleton.slots.size()) return damaged_scene();
        state.taken.push_back(asset.skeleton.slots[node]);
    }
    return std::move(state);
}

template <class Item>
bool has_each_slot_once(std::vector<Item> items) {
    std::ranges::sort(items, {}, &Item::slot);
    return std::ranges::adjacent_find(items, {}, &Item::slot) == items.end();
}

std::uint64_t hash_of_ragdolls(const std::vector<RagdollDesc>& ragdolls) {
    ContentHasher hasher;
    hasher(ragdolls);
    return hasher.digest();
}

/// A few bytes say how large a removed asset was, so they must not be able to ask for any amount of memory.
Result<> check_traces(const StoredScene& stored) {
    std::uint64_t places = 0;
    const auto count = [&](const std::optional<StoredAsset>& asset) {
        if (!asset || !asset->removed) return;
        places += std::uint64_t{asset->removed->nodes} + asset->removed->hidden_roots + asset->removed->ragdolls;
    };
    std::ranges::for_each(stored.assets, count);
    for (const StoredInstance& instance : stored.instances) count(stored.assets[instance.state.asset]);
    if (places <= most_slots) return {};
    return fail(ErrorCode::LimitReached, "the snapshot's removed assets had over {} nodes, with their instances",
                most_slots);
}

/// For an asset that the snapshot had removed. A scene that has it keeps it, and any other needs no more than a gap.
Result<> leave_gap(Assets& assets, AssetIndex index, const StoredAsset& wanted) {
    auto stand_in = make_stand_in(*wanted.removed, wanted.fingerprint, wanted.behaviour.value_or(Behaviour()));
    if (index >= assets.size()) assets.resize(index + 1, make_stand_in({}, 0, {}));
    if (assets[index]->removed) {
        assets[index] = std::move(stand_in);
    } else if (!stands_in_for(*stand_in, *assets[index])) {
        return bad_argument("the snapshot had removed asset {}, where this scene has another; give the assets the "
                            "indices that they had, by adding empty ones in between and then removing those",
                            index);
    }
    return {};
}

} // namespace

StoredScene by_node(const FlatScene& saved) {
    StoredScene stored{.state = saved.state, .begun = saved.begun};
    for (InstanceState& instance : std::exchange(stored.state.instances, {})) {
        const Asset& asset = *saved.assets[instance.asset];
        if (instance.asset >= stored.assets.size()) stored.assets.resize(instance.asset + 1);
        std::optional<StoredAsset>& known = stored.assets[instance.asset];
        if (!known) known = StoredAsset{asset.fingerprint.without_parts(), asset.desc.ragdolls, asset.behaviour};
        if (asset.removed) known->removed = trace_of(asset);
        if (!asset.removed) known->posing = asset.posing;
        stored.instances.push_back(stored_instance(std::move(instance), asset));
    }
    const AddressBook book(saved);
    for (const SlotEdit& edit : saved.edits) {
        stored.edits.push_back({book.address_of(edit.slot), edit.base, edit.solid, edit.trigger});
    }
    for (const NodeMove& move : std::exchange(stored.state.moves, {})) {
        stored.moves.push_back({book.address_of(move.slot), move.target, move.seconds_left});
    }
    return stored;
}

Result<FlatScene> by_slot(StoredScene stored, Assets assets) {
    FlatScene saved;
    saved.assets = std::move(assets);
    saved.state = std::move(stored.state);
    if (!saved.state.instances.empty() || !saved.state.moves.empty()) return damaged_scene();
    for (StoredInstance& each : stored.instances) {
        const Asset& asset = *saved.assets[each.state.asset];
        SINEW_LET(instance, restored_instance(std::move(each), asset));
        saved.state.instances.push_back(std::move(instance));
    }
    const AddressBook book(saved);
    for (const StoredEdit& edit : stored.edits) {
        SINEW_LET(slot, book.slot_of(edit.address));
        saved.edits.push_back({slot, edit.base, edit.solid, edit.trigger});
    }
    for (const StoredMove& move : stored.moves) {
        SINEW_LET(slot, book.slot_of(move.address));
        if (!(move.seconds_left >= 0)) return damaged_scene();
        saved.state.moves.push_back({slot, move.target, move.seconds_left});
    }
    std::size_t node_count = 0;
    for (const InstanceState& each : saved.state.instances) node_count += saved.assets[each.asset]->desc.nodes.size();
    saved.begun = std::move(stored.begun);
    if (saved.begun && !fits(*saved.begun, node_count)) return damaged_scene();
    if (!has_each_slot_once(saved.edits) || !has_each_slot_once(saved.state.moves)) return damaged_scene();
    std::ranges::sort(saved.edits, {}, &SlotEdit::slot);
    return saved;
}

Result<Assets> with_stored_ragdolls(Assets assets, const StoredScene& stored) {
    for (const StoredInstance& instance : stored.instances) {
        const AssetIndex index = instance.state.asset;
        if (index >= stored.assets.size() || !stored.assets[index]) return damaged_scene();
        if (!instance.state.alive) continue;
        if (stored.assets[index]->removed) return damaged_scene();
        if (index < assets.size() && assets[index]->removed) return removed_asset(index);
    }
    SINEW_TRY(check_traces(stored));
    for (AssetIndex index = 0; index < stored.assets.size(); ++index) {
        const std::optional<StoredAsset>& wanted = stored.assets[index];
        if (!wanted) continue;
        if (wanted->removed) {
            SINEW_TRY(leave_gap(assets, index, *wanted));
            continue;
        }
        if (index >= assets.size()) return missing_asset(index, assets.size());
        assets[index] = scene_v1::without_newer_ragdolls(assets[index], wanted->ragdolls.size());
        const Asset& asset = *assets[index];
        if (wanted->fingerprint != asset.fingerprint.without_parts()) return another_scene(index);
        if (const auto part = conflict_between(wanted->behaviour.value_or(asset.behaviour), asset.behaviour))
            return bad_argument("the snapshot is of another scene: its asset {} has other {}", index, *part);
        if (asset.removed) continue;
        if (wanted->posing.value_or(asset.posing) != asset.posing) {
            return bad_argument(
                "the snapshot is of another scene: its asset {} has other spring bones, morphs, colliders, "
                "cloths, clip events or animated properties",
                index);
        }
        if (wanted->ragdolls.size() != asset.ragdolls.size()) return damaged_scene();
        if (hash_of_ragdolls(wanted->ragdolls) == hash_of_ragdolls(asset.desc.ragdolls)) continue;
        Result<Asset> changed = asset.with_ragdolls(wanted->ragdolls);
        if (!changed) return within(text("the snapshot's asset {}", index), changed.error());
        assets[index] = std::make_shared<const Asset>(std::move(*changed));
    }
    return assets;
}

std::string unmatched_cues(const Assets& assets, const StoredScene& stored) {
    for (AssetIndex index = 0; index < stored.assets.size(); ++index) {
        const std::optional<StoredAsset>& saved = stored.assets[index];
        if (!saved || !saved->behaviour) continue;
        if (const auto group = cues_of_only_one(*saved->behaviour, assets[index]->behaviour)) {
            return text("only one of the snapshot and this scene has {} in asset {}, so the scene is whole but may "
                        "not go on as the saved one did",
                        *group, index);
        }
    }
    return {};
}

std::unexpected<Error> damaged_scene() {
    return fail(ErrorCode::BadFile, "the snapshot's scene is damaged");
}

std::unexpected<Error> missing_asset(AssetIndex asset, std::size_t count) {
    return bad_argument("the snapshot uses asset {}, but this scene has {}; call add_asset first", asset, count);
}

std::unexpected<Error> removed_asset(AssetIndex asset) {
    return bad_argument("the snapshot uses asset {}, which this scene has removed; add it again first", asset);
}

std::unexpected<Error> another_scene(AssetIndex asset) {
    return bad_argument("the snapshot is of another scene: its asset {} differs in nodes, bodies, clips, ragdolls, "
                        "forces or scale",
                        asset);
}

} // namespace sinew
