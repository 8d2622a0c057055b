#include "impacts.hpp"

#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sinew {
namespace {

/// Hits of one pair whose normals are within 45 degrees are one impact.
constexpr float same_side_cosine = 0.7071F;

/// `impacts` is sorted by pair.
bool has_impact_like(std::span<const RecentImpact> impacts, const backend::FoundContact& found) {
    return std::ranges::any_of(
        std::ranges::equal_range(impacts, found.pair, {}, &RecentImpact::pair),
        [&](const RecentImpact& impact) { return glm::dot(impact.normal, found.contact.normal) > same_side_cosine; });
}

/// A character reports all that it touches in every tick, so its impacts are picked out here.
bool is_character_impact(const WorldState& state, const backend::FoundContact& found) {
    const BodyRecord& a = state.bodies[found.pair.a];
    const BodyRecord& b = state.bodies[found.pair.b];
    if ((a.character == no_index && b.character == no_index) || a.config.trigger || b.config.trigger) return false;
    const float threshold = std::min(rare_fields(a.config).impact_threshold.value_or(infinity),
                                     rare_fields(b.config).impact_threshold.value_or(infinity));
    return -glm::dot(found.contact.relative_velocity, found.contact.normal) > threshold;
}

} // namespace

void forget_parted_impacts(WorldCore& core) {
    WorldState& state = core.state;
    std::erase_if(state.recent_impacts, [&](const RecentImpact& impact) {
        return state.touches.find(impact.pair.a, impact.pair.b) == no_index;
    });
}

void report_impacts(WorldCore& core, std::span<const backend::FoundContact> found) {
    WorldState& state = core.state;
    std::vector<RecentImpact>& now = core.scratch.impacts;
    now.clear();
    const bool has_characters = state.characters.count() != 0;
    for (const backend::FoundContact& hit : found) {
        if (hit.kind != backend::ContactKind::Impact && !(has_characters && is_character_impact(state, hit))) continue;
        if (has_impact_like(now, hit)) continue;
        // Even one that is not reported, so that an approach that goes on stays one impact.
        now.push_back({hit.pair, hit.contact.normal});
        if (has_impact_like(state.recent_impacts, hit)) continue;
        const BodyConfig& a = state.bodies[hit.pair.a].config;
        const BodyConfig& b = state.bodies[hit.pair.b].config;
        core.emit({.type = EventType::Impact,
                   .contact = hit.contact,
                   .material_a = material_at(a.shape, hit.surface_a, a.material),
                   .material_b = material_at(b.shape, hit.surface_b, b.material)},
                  hit.pair.a, hit.pair.b);
    }
    state.recent_impacts = now;
}

} // namespace sinew
