#include "contacts.hpp"

#include "characters/character_runner.hpp"
#include "collision_rules.hpp"
#include "impacts.hpp"
#include "shapes/shape_data.hpp"
#include "sort_unique.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <tuple>

namespace sinew {
namespace {

using backend::BodyPair;
using backend::ContactKind;
using backend::FoundContact;

/// By pair, and within a pair the contact that stands for it first. Only values count, never the order of arrival.
bool comes_before(const FoundContact& x, const FoundContact& y) {
    if (x.pair != y.pair) return x.pair < y.pair;
    // Within one kind the hardest hit wins, and then the deepest. The rest only breaks ties.
    const auto rank = [](const FoundContact& found) {
        const Contact& c = found.contact;
        return std::tuple(found.kind, -c.impulse, -c.depth, found.surface_a, found.surface_b, c.point.x, c.point.y,
                          c.point.z, c.normal.x, c.normal.y, c.normal.z, c.relative_velocity.x, c.relative_velocity.y,
                          c.relative_velocity.z, c.child_a, c.child_b, c.triangle_a, c.triangle_b);
    };
    return rank(x) < rank(y);
}

void end_contact(WorldCore& core, std::uint32_t edge, EndReason reason) {
    const auto& touch = core.state.touches[edge];
    core.emit({.type = touch.value.is_trigger ? EventType::TriggerExit : EventType::ContactEnd,
               .reason = reason,
               .material_a = touch.value.material_a,
               .material_b = touch.value.material_b},
              touch.body[0], touch.body[1]);
    core.state.touches.remove(edge);
}

/// Emits the begin or persist of a pair, and records it as touching.
void note_contact(WorldCore& core, const FoundContact& found) {
    WorldState& state = core.state;
    auto [a, b] = found.pair;
    const BodyConfig& first = state.bodies[a].config;
    const BodyConfig& second = state.bodies[b].config;
    const bool is_trigger = first.trigger || second.trigger;
    const bool known = state.touches.find(a, b) != no_index;
    const bool persists = state.event_settings.persist || first.persist_events || second.persist_events;
    // The backend keeps no contact from a sweep, so it will never report this one as lost.
    if (found.kind == ContactKind::Swept) state.doubtful_pairs.push_back(found.pair);
    if (known && (is_trigger || !persists)) return;

    Event event{.type = known ? EventType::ContactPersist : EventType::ContactBegin,
                .contact = found.contact,
                .material_a = material_at(first.shape, found.surface_a, first.material),
                .material_b = material_at(second.shape, found.surface_b, second.material)};
    if (is_trigger) event.type = EventType::TriggerEnter;
    // The trigger is always `a`.
    if (is_trigger && !first.trigger) {
        event = with_sides_swapped(std::move(event));
        std::swap(a, b);
    }
    const std::uint32_t edge =
        known ? no_index : state.touches.add(a, b, {is_trigger, event.material_a, event.material_b});
    core.emit(std::move(event), a, b);
    // It went in and out within one step.
    if (found.kind == ContactKind::Passed) end_contact(core, edge, EndReason::Separated);
}

/// The pairs that may have parted in this step.
void gather_pairs_to_recheck(WorldState& state, std::span<const BodyPair> lost, std::vector<BodyPair>& pairs) {
    pairs.assign(lost.begin(), lost.end());
    pairs.insert(pairs.end(), state.doubtful_pairs.begin(), state.doubtful_pairs.end());
    sort_unique(state.doubtful_bodies);
    for (const std::uint32_t body : state.doubtful_bodies) {
        state.touches.for_each_of(
            body, [&](std::uint32_t edge) { pairs.push_back(pair_of(body, state.touches[edge].other(body))); });
    }
    sort_unique(pairs);
    state.doubtful_pairs.clear();
    state.doubtful_bodies.clear();
}

} // namespace

void update_contacts(WorldCore& core, const backend::StepReport& report) {
    WorldState& state = core.state;
    gather_pairs_to_recheck(state, report.lost, core.scratch.pairs);

    const std::span found = with_character_contacts(core, report.found);
    std::ranges::sort(found, comes_before);
    forget_parted_impacts(core);
    for (std::size_t i = 0; i < found.size(); ++i) {
        const bool leads = i == 0 || found[i].pair != found[i - 1].pair;
        if (leads && found[i].kind != ContactKind::Impact) note_contact(core, found[i]);
    }
    report_impacts(core, found);

    // One lost contact need not part a pair, which may touch by another of its sub-shapes.
    for (const BodyPair pair : core.scratch.pairs) {
        const std::uint32_t edge = state.touches.find(pair.a, pair.b);
        // What was swept into during this step is judged after the next.
        if (edge == no_index || std::ranges::binary_search(state.doubtful_pairs, pair)) continue;
        const std::optional of_character = character_pair_status(core, pair, found);
        const backend::PairStatus status = of_character ? *of_character : core.backend->pair_status(pair);
        if (status == backend::PairStatus::Touching) continue;
        end_contact(core, edge, status == backend::PairStatus::Filtered ? EndReason::Filtered : EndReason::Separated);
    }
}

void end_contacts_of(WorldCore& core, std::uint32_t body, EndReason reason) {
    std::vector<std::uint32_t> edges = core.state.touches.edges_of(body);
    // The edges' own order tells in which order earlier bodies were destroyed, in which peers may differ.
    if (core.state.max_game_id != 0)
        std::ranges::sort(edges, {}, [&](std::uint32_t edge) { return core.state.touches[edge].other(body); });
    for (const std::uint32_t edge : edges) end_contact(core, edge, reason);
}

void recheck_contacts_of(WorldCore& core, std::uint32_t body) {
    std::vector<std::uint32_t>& marked = core.state.doubtful_bodies;
    if (core.state.touches.first(body) == no_index) return;
    marked.push_back(body);
    // A paused world may be edited without end.
    if (marked.size() > std::size_t{2} * core.state.bodies.slot_count()) sort_unique(marked);
}

} // namespace sinew
