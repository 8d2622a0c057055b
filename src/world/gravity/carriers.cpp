#include "carriers.hpp"

#include "contacts/collision_rules.hpp"
#include "forces/force_targets.hpp"
#include "gravity/gravity_zone.hpp"
#include "maths.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

/// m and radians. Were any move to wake them, a dynamic carrier and the bodies on it would keep each other awake.
constexpr float least_carried_move = 0.01F;

bool has_moved_on(const Pose& from, const Pose& to) {
    const Pose move = to_local(from, to);
    const float half_turn = glm::length(glm::vec3(move.rotation.x, move.rotation.y, move.rotation.z));
    return !(glm::length(move.position) <= least_carried_move && 2 * half_turn <= least_carried_move);
}

} // namespace

std::optional<Pose> carrier_pose(const WorldCore& core, const ForceDesc& desc) {
    const std::optional<BodyId> carrier = zone_carrier(desc.generator);
    if (!carrier || !core.holds(core.state.bodies, *carrier)) return std::nullopt;
    return core.state.poses[carrier->index()];
}

bool has_lost_carrier(const WorldCore& core, const ForceDesc& desc) {
    return zone_carrier(desc.generator) && !carrier_pose(core, desc);
}

Pose volume_pose(const Volume& volume, const std::optional<Pose>& carrier) {
    const Pose pose{volume.pose.position, normalized(volume.pose.rotation)};
    if (!carrier) return pose;
    return {to_world(*carrier, pose.position), normalized(carrier->rotation * pose.rotation)};
}

bool is_spared_by_carrier(const WorldCore& core, const GravityZone& zone, std::uint32_t body) {
    return zone.carrier && (zone.carrier->index() == body || is_excepted(core.state, zone.carrier->index(), body));
}

void follow_carrier(WorldCore& core, std::uint32_t force) {
    const ForceRecord& record = core.state.forces[force].value;
    const std::optional<Pose> pose = carrier_pose(core, record.desc);
    if (pose && record.woke_at && !has_moved_on(*record.woke_at, *pose)) return;
    wake_targets(core, force);
    if (pose) {
        core.state.forces.edit(force).woke_at = *pose;
    } else {
        core.state.forces.remove(force);
    }
}

ForceDesc set_down(ForceDesc desc, const Pose& carrier) {
    auto& zone = std::get<GravityZone>(desc.generator);
    place_zone(zone, carrier);
    zone.carrier.reset();
    if (desc.volume) desc.volume->pose = volume_pose(*desc.volume, carrier);
    return desc;
}

} // namespace sinew
