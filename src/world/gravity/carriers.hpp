#pragma once

#include <sinew/force.hpp>

#include <cstdint>
#include <optional>

// Gravity zones that ride on a body.

namespace sinew {

struct WorldCore;

/// None for any other generator, and once the carrier has gone.
std::optional<Pose> carrier_pose(const WorldCore& core, const ForceDesc& desc);

/// Whether it had a carrier that has gone. Such a zone does nothing, and the next tick destroys it.
bool has_lost_carrier(const WorldCore& core, const ForceDesc& desc);

/// In world space.
Pose volume_pose(const Volume& volume, const std::optional<Pose>& carrier);

/// A planet does not pull itself, nor what its carrier is set to ignore, such as the body that a trigger is on.
bool is_spared_by_carrier(const WorldCore& core, const GravityZone& zone, std::uint32_t body);

/// For a carried zone, at the start of the `forces` phase. It wakes the bodies that it has left or reached.
void follow_carrier(WorldCore& core, std::uint32_t force);

/// The same zone with no carrier, where that has it now.
ForceDesc set_down(ForceDesc desc, const Pose& carrier);

} // namespace sinew
