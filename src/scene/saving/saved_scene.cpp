#include "checks.hpp"
#include "content_hasher.hpp"
#include "instances/cues.hpp"
#include "instances/instances.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "ragdolls/ragdoll.hpp"

#include <algorithm>

// SceneCore: its share of snapshots and of the hash.

namespace sinew {
namespace {

constexpr std::uint32_t layout_version = 1;

struct SavedScene {
    SceneState state;
    std::vector<SlotEdit> edits;
};

std::vector<SlotEdit> edits_of(const SceneCore& core) {
    const auto binding = [&](BodyId body) {
        return body ? std::optional<Binding>(core.bonds[body.index()]) : std::nullopt;
    };
    std::vector<SlotEdit> edits;
    edits.reserve(core.edited.size());
    for (const Slot slot : core.edited) {
        edits.push_back(
            {slot, core.graph.base(slot), binding(core.slots[slot].solid), binding(core.slots[slot].trigger)});
    }
    std::ranges::sort(edits, {}, &SlotEdit::slot);
    return edits;
}

Result<SavedScene> decode(std::span<const std::byte> bytes) {
    if (bytes.empty()) return bad_argument("the snapshot is of a world without a scene");
    PlainReader reader(bytes);
    if (const auto version = reader.next<std::uint32_t>(); version != layout_version) {
        return fail(ErrorCode::BadFile, "the snapshot's scene is of version {}, and this Sinew reads version {}",
                    version, layout_version);
    }
    SavedScene saved;
    reader(saved.state, saved.edits);
    if (reader.fault().empty() && reader.at_end()) return saved;
    return fail(ErrorCode::BadFile, "the snapshot's scene is damaged");
}

bool fits(const Playback& playback, const Asset& asset) {
    const auto is_time = [](double seconds) { return seconds >= 0 && seconds <= largest_value; };
    return (playback.clip == no_clip || playback.clip < asset.clips.size()) && is_time(playback.time) &&
           is_time(playback.fade) && playback.fade_left <= playback.fade && is_time(std::abs(playback.speed)) &&
           (playback.mask.empty() || playback.mask.size() == asset.skeleton.rest.size() * lane_count);
}

bool fits(const RagdollRecord& figure, const RagdollModel& model) {
    const auto is_pair = [&](auto pair) { return std::max(pair[0], pair[1]) < model.part_count(); };
    return figure.parts.size() == model.part_count() && figure.held_bones.size() == model.bones.size() &&
           (figure.held_locals.empty() || figure.held_locals.size() == model.owners.size()) &&
           std::ranges::all_of(figure.tangled, is_pair) &&
           std::ranges::all_of(figure.parts, [](const PartState& part) { return part.mode <= RagdollMode::Limp; });
}

bool fits(const InstanceState& instance, const Asset& asset) {
    const auto count = [&](const auto& items) { return instance.alive ? items.size() : 0; };
    if (instance.bodies.size() != count(asset.desc.bodies) || instance.joints.size() != count(asset.desc.joints) ||
        instance.figures.size() != count(asset.ragdolls) || instance.forces.size() != count(asset.desc.forces) ||
        !(instance.age >= 0 && instance.cued_until >= 0)) {
        return false;
    }
    for (std::size_t i = 0; i < instance.figures.size(); ++i) {
        if (!fits(instance.figures[i], asset.ragdolls[i])) return false;
    }
    return std::ranges::all_of(instance.playbacks, [&](const Playback& playback) { return fits(playback, asset); }) &&
           std::ranges::is_sorted(instance.playbacks, {}, &Playback::layer) &&
           std::ranges::all_of(instance.taken, [&](Slot slot) { return slot < asset.skeleton.size(); });
}

bool fits(const SavedScene& saved, const std::deque<Asset>& assets) {
    std::vector<bool> is_used(lane_count);
    for (const InstanceState& instance : saved.state.instances) {
        const Asset& asset = assets[instance.asset];
        if (!fits(instance, asset)) return false;
        const std::size_t root = is_used.size();
        is_used.resize(root + asset.skeleton.size(), instance.alive);
        is_used.resize(root + asset.skeleton.rest.size() * lane_count);
    }
    const auto each_once = [](std::vector<bool> unseen, const auto& items) {
        return std::ranges::all_of(items, [&](const auto& item) {
            if (item.slot >= unseen.size() || !unseen[item.slot]) return false;
            unseen[item.slot] = false;
            return true;
        });
    };
    return each_once(is_used, saved.edits) && each_once(is_used, saved.state.moves);
}

/// Keeps the layout, and with it the list of changed nodes, unless the snapshot lacks instances that it has.
void lay_out(SceneCore& core) {
    const std::vector<InstanceState>& wanted = core.state.instances;
    bool reusable = core.instances.size() <= wanted.size();
    for (std::size_t i = 0; reusable && i < core.instances.size(); ++i) {
        reusable = core.instances[i].asset == &core.assets[wanted[i].asset];
    }
    if (!reusable) {
        core.graph = {};
        core.nodes.clear();
        core.instances.clear();
        core.slots.clear();
        core.figures.clear();
    }
    for (std::uint32_t i = 0; i < wanted.size(); ++i) {
        if (i == core.instances.size()) add_layout(core, core.assets[wanted[i].asset]);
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

void SceneCore::save(std::vector<std::byte>& bytes) const {
    PlainWriter writer;
    writer.bytes = std::move(bytes);
    writer.bytes.clear();
    writer(layout_version, state, edits_of(*this));
    bytes = std::move(writer.bytes);
}

Result<> SceneCore::check(std::span<const std::byte> bytes) const {
    SINEW_LET(saved, decode(bytes));
    for (const InstanceState& instance : saved.state.instances) {
        if (instance.asset >= assets.size()) {
            return bad_argument("the snapshot uses asset {}, but this scene has {}; call add_asset first",
                                instance.asset, assets.size());
        }
        if (instance.fingerprint != assets[instance.asset].fingerprint) {
            return bad_argument("the snapshot is of another scene: its asset {} differs in nodes, bodies, clips, "
                                "ragdolls, forces or scale",
                                instance.asset);
        }
    }
    return fits(saved, assets) ? Result<>() : fail(ErrorCode::BadFile, "the snapshot's scene is damaged");
}

/// The saved handles carry the tag that the world has just taken over, so they stand as they are.
void SceneCore::restore(std::span<const std::byte> bytes) {
    SavedScene saved = decode(bytes).value();
    state = std::move(saved.state);
    failure.reset();
    lay_out(*this);
    for (const SlotEdit& edit : saved.edits) apply_edit(*this, edit);
    for (std::uint32_t i = 0; i < state.moves.size(); ++i) slots[state.moves[i].slot].move = i;
    for (std::uint32_t i = 0; i < instances.size(); ++i) {
        bind_described(*this, i);
        if (awaits_cues(*this, i)) activate(i);
        if (state.instances[i].playbacks.empty() && state.instances[i].figures.empty()) continue;
        activate(i);
        mark_stale(i);
        for_each_ragdoll(*this, i, [](Ragdoll figure) { figure.refresh(); });
    }
    update_nodes(*this, Change::Jump);
    graph.watched_changes.clear();
}

std::uint64_t SceneCore::hash() const {
    const auto is_bare = [](const InstanceState& it) {
        return it.playbacks.empty() && it.figures.empty() && it.age == 0;
    };
    if (edited.empty() && state.moves.empty() && std::ranges::all_of(state.instances, is_bare)) return world.hash();
    ContentHasher hasher;
    hasher(world.hash(), state, edits_of(*this));
    return hasher.digest();
}

} // namespace sinew
