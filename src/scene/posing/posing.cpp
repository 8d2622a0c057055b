#include "posing.hpp"

#include "colliders/reshaping.hpp"
#include "figure.hpp"
#include "memory/prefetch.hpp"
#include "ragdolls/ragdoll.hpp"
#include "root_motion.hpp"
#include "threads/parallel_for.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Fewer slots than this are not worth a thread.
constexpr std::size_t slots_for_a_thread = 2000;

/// All but what a ragdoll does to it. It touches nothing of another instance.
void pose_by_clips(SceneCore& core, std::uint32_t instance, Occasion occasion, PoseScratch& scratch) {
    InstanceLayout& layout = core.instances[instance];
    layout.stale = false;
    const bool resamples = std::exchange(layout.resamples, false);
    if (layout.adjusted) Figure(core, instance, scratch).lift_all(resamples);
    if (resamples) {
        const std::uint64_t tick = core.world.tick_count() + 1;
        if (occasion == Occasion::Tick && !layout.values.empty() && std::exchange(layout.values_tick, tick) != tick)
            layout.previous_values = layout.values;
        const std::size_t known = scratch.ranges.size();
        player_of(core, instance).evaluate(scratch.player, scratch.ranges, occasion == Occasion::Tick);
        for (SlotRange& range : std::span(scratch.ranges).subspan(known)) range = range.shifted(layout.root);
    }
    if (layout.adjusted) Figure(core, instance, scratch).lay_poses(occasion != Occasion::Restore);
}

void pose_in_turn(SceneCore& core, std::uint32_t instance, Occasion occasion) {
    InstanceLayout& layout = core.instances[instance];
    for (std::size_t i = 0; i < core.state.instances[instance].ragdolls.size(); ++i)
        layout.resamples |= core.ragdolls[layout.first_ragdoll + i].holds_locals;
    for_each_ragdoll(core, instance, [](Ragdoll ragdoll) { ragdoll.release_locals(); });
    core.scratch.ranges.clear();
    pose_by_clips(core, instance, occasion, core.scratch);
    for_each_ragdoll(core, instance, [](Ragdoll ragdoll) { ragdoll.read_animation(); });
    for_each_ragdoll(core, instance, [](Ragdoll ragdoll) { ragdoll.hold_locals(); });
    if (layout.adjusted) Figure(core, instance, core.scratch).lay_springs();
    for (const SlotRange range : core.scratch.ranges) core.graph.mark_dirty(range);
}

bool aims_at_another(const Posing& posing) {
    return std::ranges::any_of(posing.iks, [](const IkRecord& ik) { return bool{ik.target_instance}; });
}

/// Whether posing it reads and writes nothing but itself.
bool stands_alone(const SceneCore& core, std::uint32_t instance) {
    const InstanceLayout& layout = core.instances[instance];
    for (std::size_t i = 0; i < layout.asset->ragdolls.size(); ++i) {
        const RagdollPose& ragdoll = core.ragdolls[layout.first_ragdoll + i];
        if (ragdoll.engaged || ragdoll.holds_locals) return false;
    }
    return !layout.adjusted || !aims_at_another(core.state.instances[instance].posing);
}

/// A crowd's state is scattered over the heap.
void expect_posing(const SceneCore& core, std::uint32_t instance) {
    const InstanceLayout& layout = core.instances[instance];
    const InstanceState& state = core.state.instances[instance];
    if (!layout.adjusted) return;
    prefetch(std::span(state.playbacks));
    prefetch(std::span(layout.covered));
    prefetch(std::span(state.posing.solved));
    if (const std::optional<Planting>& planting = state.posing.planting) {
        prefetch(std::span(planting->desc.feet));
        prefetch(std::span(planting->last.feet));
        prefetch(std::span(planting->now.feet));
    }
}

/// Poses instances that stand alone, and updates each one's matrices while its transforms are still in the cache.
/// They are in order, and so are the dirty ranges.
void pose_share(SceneCore& core, std::span<const std::uint32_t> instances, std::span<const SlotRange> dirty,
                Occasion occasion, PoseScratch& scratch) {
    auto next = std::ranges::lower_bound(dirty, core.instances[instances[0]].root, {}, &SlotRange::first);
    for (std::size_t i = 0; i < instances.size(); ++i) {
        if (i + 1 < instances.size()) expect_posing(core, instances[i + 1]);
        const std::uint32_t instance = instances[i];
        const InstanceLayout& layout = core.instances[instance];
        const Slot end = layout.root + layout.asset->skeleton.size();
        scratch.ranges.clear();
        for (; next != dirty.end() && next->first < end; ++next) {
            if (next->first >= layout.root) scratch.ranges.push_back(*next);
        }
        pose_by_clips(core, instance, occasion, scratch);
        if (layout.adjusted) Figure(core, instance, scratch).lay_springs();
        if (scratch.ranges.size() > 1) std::ranges::sort(scratch.ranges);
        core.graph.update_part(scratch.ranges, core, scratch.changes);
    }
}

/// The result does not depend on how they are shared out.
void pose_side_by_side(SceneCore& core, std::span<const std::uint32_t> instances, Occasion occasion) {
    std::vector<SlotRange>& dirty = core.graph.sorted_dirty();
    const std::size_t slots = instances.size() * core.instances[instances[0]].asset->skeleton.size();
    const auto threads = static_cast<std::size_t>(core.world_core.pool->thread_count());
    const std::size_t shares = threads == 1 ? 1 : std::clamp(slots / slots_for_a_thread, std::size_t{1}, 8 * threads);
    const std::size_t each = (instances.size() + shares - 1) / shares;
    std::vector<PoseScratch>& workers = core.scratch.workers;
    if (workers.size() < shares) workers.resize(shares);
    const auto work = [&](std::size_t first, std::size_t end) {
        pose_share(core, instances.subspan(first, end - first), dirty, occasion, workers[first / each]);
    };
    shares == 1 ? work(0, instances.size())
                : parallel_for(*core.world_core.pool, instances.size(), each, std::cref(work));
    for (PoseScratch& worker : std::span(workers).first(shares)) core.graph.merge(worker.changes);
    std::erase_if(dirty, [&](SlotRange range) {
        return std::ranges::binary_search(instances, core.slots[range.first].instance);
    });
}

/// Tells those who need to know of a new pose: the colliders, and whoever draws morphs.
void publish_pose(SceneCore& core, std::uint32_t instance, Change change, Occasion occasion) {
    InstanceLayout& layout = core.instances[instance];
    const Asset& asset = *layout.asset;
    if (!asset.colliders.groups.empty() && occasion != Occasion::Restore) {
        for (const std::uint32_t group : asset.colliders.animated) core.stale_colliders.push_back({instance, group});
        for (const auto& [slot, under] : layout.covered)
            note_for_colliders(core, slot, under.scale != core.graph.local(slot).scale);
        for (const MovedColliders& moved : core.state.instances[instance].colliders) {
            if (layout.adjusted) core.stale_colliders.push_back({instance, moved.group});
        }
    }
    if (change == Change::Jump) layout.values_tick = 0;
    for (std::size_t i = 0; i < layout.values.size(); ++i) {
        const Channel& channel = asset.channels.list[i];
        if (channel.property != ValueProperty::MorphWeight) continue;
        const Slot slot = layout.root + asset.skeleton.slots[channel.node];
        if (occasion != Occasion::Tick) {
            if (channel.index == 0) core.graph.list(slot);
        } else if (layout.values_tick > core.world.tick_count() && layout.values[i] != layout.previous_values[i]) {
            core.graph.set_previous_world(slot, core.graph.previous_world(slot));
        }
    }
}

bool is_below_a_body(const SceneCore& core, Slot slot) {
    for (; slot != 0; slot = core.graph.parent(slot)) {
        if (core.graph.is_overridden(slot) && core.slots[slot].ragdoll == no_index) return true;
    }
    return false;
}

} // namespace

Player player_of(SceneCore& core, std::uint32_t instance) {
    InstanceLayout& layout = core.instances[instance];
    InstanceState& state = core.state.instances[instance];
    const Asset& asset = *layout.asset;
    Stage stage{&asset.skeleton, asset.clips, core.graph.base_blocks(layout.root, asset.skeleton),
                core.graph.local_blocks(layout.root, asset.skeleton)};
    if (layout.edited.empty() || (layout.edited.size() == 1 && layout.edited[0] == layout.root))
        stage.edited_blocks = 1;
    if (!asset.channels.list.empty()) {
        stage.channels = asset.channels.list;
        stage.base_values = state.base_values.empty() ? asset.channels.at_rest : state.base_values;
        stage.values = layout.values;
    }
    if (state.root_motion) {
        const RootMotionDesc& desc = state.root_motion->desc;
        stage.root = {asset.skeleton.slots[*desc.node], desc.turn, desc.vertical,
                      travel_frame(core, instance) - layout.root, stage.base};
    }
    return {state.playbacks, stage};
}

void update_nodes(SceneCore& core, Change change, Occasion occasion) {
    std::vector<std::uint32_t>& stale = core.stale;
    std::vector<std::uint32_t>& in_turn = core.scratch.in_turn;
    std::vector<Slot>& watched = core.graph.watched_changes;
    const auto known = static_cast<std::ptrdiff_t>(watched.size());
    if (!std::ranges::is_sorted(stale)) std::ranges::sort(stale);
    in_turn.clear();
    std::erase_if(stale, [&](std::uint32_t instance) {
        const bool waits = change != Change::Motion || !core.graph.in_frame() || !stands_alone(core, instance);
        if (waits) in_turn.push_back(instance);
        return waits;
    });
    if (!stale.empty()) pose_side_by_side(core, stale, occasion);
    for (const std::uint32_t instance : in_turn) pose_in_turn(core, instance, occasion);
    core.graph.update(change, core);
    std::sort(watched.begin() + known, watched.end());
    for (const auto* posed : {&stale, &in_turn}) {
        for (const std::uint32_t instance : *posed) publish_pose(core, instance, change, occasion);
    }
    stale.clear();
}

void note_moved(SceneCore& core, std::uint32_t instance) {
    if (!core.instances[instance].adjusted) return;
    Posing& posing = core.state.instances[instance].posing;
    posing.unsolved |= posing.solves();
}

bool is_sampled(const SceneCore& core, std::uint32_t instance, std::uint64_t tick) {
    const InstanceState& state = core.state.instances[instance];
    // Figures take turns. Game ids go up in steps, which a multiplicative hash spreads.
    const std::uint32_t turn = state.game_id == 0 ? instance : state.game_id * 2654435761U >> 16;
    return state.sampling_interval == 1 || (tick + turn) % state.sampling_interval == 0;
}

void begin_posing(SceneCore& core, std::uint32_t instance, double dt, bool samples) {
    InstanceState& state = core.state.instances[instance];
    Posing& posing = state.posing;
    const bool solves = samples && (posing.solves() || posing.unsolved);
    if (solves || posing.unsolved || !posing.hooked.empty()) core.mark_adjusted(instance);
    posing.hooked.clear();
    // Without IK, it must still get to a tick that lifts the last of it.
    posing.unsolved = solves || (posing.unsolved && !posing.solves());
    if (!solves || !posing.planting) return;
    posing.planting->last = posing.planting->now;
    posing.planting->seconds = static_cast<float>(dt * state.sampling_interval);
}

void solve_after_step(SceneCore& core, std::uint32_t instance, bool for_others) {
    Posing& posing = core.state.instances[instance].posing;
    if (!is_sampled(core, instance, core.world.tick_count() - 1) || aims_at_another(posing) != for_others) return;
    const Figure figure(core, instance, core.scratch);
    bool moved = posing.unsolved || for_others;
    for (const IkRecord& ik : posing.iks)
        moved = moved || is_below_a_body(core, figure.slot_of(ik.desc.node)) ||
                (ik.desc.target_node && is_below_a_body(core, figure.slot_of(*ik.desc.target_node)));
    if (const std::optional<Planting>& planting = posing.planting) {
        moved = moved || is_below_a_body(core, figure.slot_of(*planting->desc.pelvis)) ||
                std::ranges::any_of(planting->now.feet, [](const Footing& foot) { return foot.rise.has_value(); });
    }
    if (!moved) return;
    posing.unsolved = true;
    core.mark_adjusted(instance);
}

} // namespace sinew
