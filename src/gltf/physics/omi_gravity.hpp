#pragma once

#include "container/table.hpp"
#include "geometry/mesh_shapes.hpp"

#include <sinew/scene.hpp>

// Reads OMI_physics_gravity: the document's gravity, and the zones on triggers.

namespace sinew::gltf {

inline constexpr std::string_view omi_gravity = "OMI_physics_gravity";

/// The scene has its bodies. What is unusable is left out with a warning, as release 0.1 loaded such a file.
SceneGravityDesc read_gravity(const SceneDesc& scene, MeshShapes& meshes, const ReadContext& context);

} // namespace sinew::gltf
