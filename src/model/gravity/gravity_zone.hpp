#pragma once

#include <sinew/force.hpp>

// The checks and the field of one gravity zone. How zones combine is in world/gravity.

namespace sinew {

Result<> check_gravity_zone(const GravityZone& zone);

/// m/s^2 at a point. Both are in the frame that the zone's centre and rotation are given in.
glm::vec3 pull_of(const GravityZone& zone, glm::vec3 point);

/// The carrier, if the generator is a zone that has one.
inline std::optional<BodyId> zone_carrier(const Generator& generator) {
    const auto* zone = std::get_if<GravityZone>(&generator);
    return zone != nullptr ? zone->carrier : std::nullopt;
}

/// Takes its centre and rotation out of that frame.
void place_zone(GravityZone& zone, const Pose& frame);

} // namespace sinew
