#pragma once

#include "container/table.hpp"

#include <sinew/scene.hpp>

#include <vector>

// Reads OMI_vehicle_body, with the wheels, thrusters and hover thrusters below it. docs/vehicles.md has the mapping.

namespace sinew::gltf {

/// The scene must have its bodies.
std::vector<SceneVehicleDesc> read_vehicles(const SceneDesc& scene, const ReadContext& context);

} // namespace sinew::gltf
