#pragma once

#include "scene_core.hpp"

// The vehicles of a description, and the nodes that their wheels and thrusters move. The world holds their state, and
// an instance finds each through its body.

namespace sinew {

/// In order of node.
Result<std::vector<SceneVehicleDesc>> checked_vehicles(const SceneDesc& desc, const Skeleton& skeleton);
/// Null if none was described on that node of the asset.
const SceneVehicleDesc* vehicle_on(const Asset& asset, NodeIndex node);

/// For an instance whose bodies have been bound.
Result<> create_described_vehicles(SceneCore& core, std::uint32_t instance);
/// After a step, for the vehicles that ran in it.
void move_vehicle_nodes(SceneCore& core);

} // namespace sinew
