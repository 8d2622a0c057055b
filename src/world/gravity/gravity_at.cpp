#include "gravity_at.hpp"

#include "bodies/body_checks.hpp"
#include "carriers.hpp"
#include "checks.hpp"
#include "gravity/nearest_point.hpp"
#include "maths.hpp"
#include "world_core.hpp"
#include "zone_pulls.hpp"

#include <limits>

namespace sinew {
namespace {

bool reaches_point(const WorldCore& core, const ForceDesc& desc, glm::vec3 point, Layer layer) {
    if (!desc.enabled || desc.bodies || !desc.layers.contains(layer) || has_lost_carrier(core, desc)) return false;
    if (!desc.volume) return true;
    const glm::vec3 local = to_local(volume_pose(*desc.volume, carrier_pose(core, desc)), {point}).position;
    return offset_to_shape(desc.volume->shape, local) == glm::dvec3(0);
}

Result<glm::vec3> checked_gravity_at(const WorldCore& core, glm::vec3 point, Layer layer) {
    SINEW_TRY(check_point("the point", point));
    SINEW_TRY(check_layer(layer));
    return gravity_at(core, point, layer);
}

} // namespace

glm::vec3 gravity_at(const WorldCore& core, glm::vec3 point, Layer layer) {
    // The zones that count run from the last that replaces to the first that stops, which takes no sorted list to find.
    using Rank = std::pair<std::int64_t, std::uint32_t>;
    Rank first{std::numeric_limits<std::int64_t>::min(), 0};
    Rank last{std::numeric_limits<std::int64_t>::max(), 0};
    const auto for_each_zone = [&](auto is_wanted, auto visit) {
        core.state.forces.edges().for_each([&](std::uint32_t force) {
            const ForceDesc& desc = core.state.forces[force].value.desc;
            const auto* zone = std::get_if<GravityZone>(&desc.generator);
            if (zone == nullptr || !is_wanted(*zone)) return;
            const Rank rank{-std::int64_t{zone->priority}, force};
            if (rank >= first && rank <= last && reaches_point(core, desc, point, layer)) visit(rank);
        });
    };
    glm::vec3 gravity = core.state.physics.gravity;
    for_each_zone([](const GravityZone& zone) { return zone.stop; }, [&](Rank rank) { last = rank; });
    for_each_zone([](const GravityZone& zone) { return zone.replace; }, [&](Rank rank) { first = rank; });
    for_each_zone([](const GravityZone& /*zone*/) { return true; },
                  [&](Rank rank) { gravity += added_gravity(core, rank.second, point); });
    return gravity;
}

Result<glm::vec3> World::gravity_at(glm::vec3 point, Layer layer) const {
    return core_->report(__func__, checked_gravity_at(*core_, point, layer));
}

} // namespace sinew
