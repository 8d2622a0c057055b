#include "zone_pulls.hpp"

#include "carriers.hpp"
#include "forces/force_targets.hpp"
#include "gravity/gravity_zone.hpp"
#include "maths.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

const GravityZone& zone_at(const WorldCore& core, std::uint32_t force) {
    return std::get<GravityZone>(core.state.forces[force].value.desc.generator);
}

/// Gravity is no push that a character may decline, so this does not ask for feels_forces.
Result<> add_characters_in(const WorldCore& core, const ForceDesc& desc, const std::optional<Pose>& frame,
                           std::vector<std::uint32_t>& found) {
    const WorldState& state = core.state;
    const std::ptrdiff_t first = std::ssize(found);
    LayerMask layers;
    state.characters.for_each([&](std::uint32_t character) {
        const std::uint32_t body = state.characters[character].body;
        layers = layers.with(core.layer_of(body));
        if (!desc.volume) found.push_back(body);
    });
    if (desc.volume && layers != LayerMask()) {
        SINEW_TRY(core.backend->overlap(
            {.shape = &desc.volume->shape, .start = volume_pose(*desc.volume, frame), .layers = layers}, found));
    }
    const auto is_spared = [&](std::uint32_t body) {
        return state.bodies[body].character == no_index || !desc.layers.contains(core.layer_of(body)) ||
               (desc.bodies && !std::ranges::binary_search(*desc.bodies, core.body_id(body)));
    };
    found.erase(std::remove_if(found.begin() + first, found.end(), is_spared), found.end());
    return {};
}

Result<> add_pulls(WorldCore& core, std::uint32_t force) {
    const ForceDesc& desc = core.state.forces[force].value.desc;
    const GravityZone& zone = zone_at(core, force);
    const std::optional<Pose> frame = carrier_pose(core, desc);
    std::vector<std::uint32_t>& bodies = core.scratch.targets;
    SINEW_TRY(find_targets(core, desc, true, bodies, frame));
    SINEW_TRY(add_characters_in(core, desc, frame, bodies));
    for (const std::uint32_t body : bodies) {
        if (!is_spared_by_carrier(core, zone, body)) core.scratch.zone_pulls.push_back({body, zone.priority, force});
    }
    return {};
}

void drop_overruled(WorldCore& core) {
    std::vector<ZonePull>& pulls = core.scratch.zone_pulls;
    std::size_t kept = 0;
    for (std::size_t next = 0; next < pulls.size();) {
        const std::uint32_t body = pulls[next].body;
        const std::size_t first = kept;
        for (bool stopped = false; next < pulls.size() && pulls[next].body == body; ++next) {
            if (stopped) continue;
            const GravityZone& zone = zone_at(core, pulls[next].zone);
            if (zone.replace) kept = first;
            pulls[kept++] = pulls[next];
            stopped = zone.stop;
        }
    }
    pulls.resize(kept);
}

} // namespace

Result<> find_zone_pulls(WorldCore& core) {
    std::vector<ZonePull>& pulls = core.scratch.zone_pulls;
    pulls.clear();
    Result<> outcome;
    core.state.forces.edges().for_each([&](std::uint32_t force) {
        const ForceDesc& desc = core.state.forces[force].value.desc;
        if (!std::holds_alternative<GravityZone>(desc.generator) || !desc.enabled) return;
        if (const Result<> added = add_pulls(core, force); !added)
            outcome = within(text("force generator {}", force), added.error());
    });
    std::ranges::sort(pulls, {},
                      [](const ZonePull& p) { return std::tuple(p.body, -std::int64_t{p.priority}, p.zone); });
    drop_overruled(core);
    return outcome;
}

glm::vec3 added_gravity(const WorldCore& core, std::uint32_t zone, glm::vec3 point) {
    const ForceDesc& desc = core.state.forces[zone].value.desc;
    const GravityZone& own = zone_at(core, zone);
    const std::optional<Pose> frame = carrier_pose(core, desc);
    const glm::vec3 pull =
        frame ? frame->rotation * pull_of(own, to_local(*frame, {point}).position) : pull_of(own, point);
    return pull * desc.strength - (own.stop ? core.state.physics.gravity : glm::vec3(0));
}

glm::vec3 gravity_on(const WorldCore& core, std::uint32_t body, glm::vec3 point) {
    glm::vec3 gravity = core.state.physics.gravity;
    for (const ZonePull& pull : std::ranges::equal_range(core.scratch.zone_pulls, body, {}, &ZonePull::body))
        gravity += added_gravity(core, pull.zone, point);
    return gravity;
}

} // namespace sinew
