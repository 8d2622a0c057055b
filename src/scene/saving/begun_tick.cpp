#include "begun_tick.hpp"

#include "checks.hpp"
#include "scene_core.hpp"

#include <algorithm>

namespace sinew {

std::optional<BegunTick> save_begun_tick(const SceneCore& core) {
    if (!core.world_core.in_tick_callback && !core.resumes_tick) return std::nullopt;
    BegunTick tick;
    for (const std::uint32_t body : core.scratch.aimed) {
        if (core.bonds[body].aimed) tick.aimed.push_back(core.bonds[body].body);
    }
    for (const SlotRange seam : core.scratch.seams) {
        for (Slot slot = seam.first; slot < seam.end; ++slot) {
            if (core.graph.node_of(slot) != no_node) tick.looped.push_back(core.graph.node_of(slot));
        }
    }
    for (const NodeIndex node : core.graph.changed()) {
        const Slot slot = core.graph.slot_of(node);
        if (!core.graph.moved_in_tick(slot)) continue;
        const Affine& from = core.graph.previous_world(slot);
        const glm::mat3 linear = from.linear();
        tick.moved.push_back({node, {linear[0], linear[1], linear[2], from.position()}});
    }
    for (const ClipEvent& event : core.clip_events) {
        if (event.tick > core.world.tick_count()) tick.events.emplace_back(event).resimulated = false;
    }
    std::ranges::sort(tick.moved, {}, &MovedNode::node);
    return tick;
}

void forget_begun_tick(SceneCore& core) {
    for (const std::uint32_t body : core.scratch.aimed) core.bonds[body].aimed = false;
    core.scratch.aimed.clear();
    core.scratch.seams.clear();
    core.resumes_tick = false;
}

void restore_begun_tick(SceneCore& core, const BegunTick& tick) {
    core.resumes_tick = true;
    core.clip_events = tick.events;
    for (const BodyId body : tick.aimed) {
        if (core.bond_of(body) == nullptr) continue;
        core.bonds[body.index()].aimed = true;
        core.scratch.aimed.push_back(body.index());
    }
    std::vector<SlotRange>& seams = core.scratch.seams;
    for (const NodeIndex node : tick.looped) {
        const Slot slot = core.graph.slot_of(node);
        if (seams.empty() || seams.back().end != slot) seams.push_back({slot, slot});
        ++seams.back().end;
    }
    core.graph.begin_tick();
    for (const auto& [node, from] : tick.moved)
        core.graph.set_previous_world(core.graph.slot_of(node),
                                      Affine::of(glm::mat3(from[0], from[1], from[2]), from[3]));
}

bool fits(const BegunTick& tick, std::size_t node_count) {
    const auto is_there = [&](NodeIndex node) { return node < node_count; };
    const auto is_sound = [&](const MovedNode& moved) {
        return is_there(moved.node) &&
               std::ranges::all_of(moved.from, [](glm::vec3 column) { return is_within(column, infinity); });
    };
    return std::ranges::all_of(tick.looped, is_there) && std::ranges::all_of(tick.moved, is_sound);
}

} // namespace sinew
