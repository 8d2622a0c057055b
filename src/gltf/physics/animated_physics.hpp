#pragma once

#include "animation/channels.hpp"
#include "animation/nodes.hpp"
#include "node_physics.hpp"

// The channels of KHR_animation_pointer that set the properties of bodies, materials and joints.

namespace sinew::gltf {

/// Whether it leads into a physics extension.
bool is_for_physics(Pointer pointer);

/// Adds those channels to the scene's clips, once its bodies, joints and ragdolls are final.
void read_physics_tracks(SceneDesc& scene, const JsonView& root, const Nodes& nodes,
                         std::span<const NodePhysics> physics, Accessors& accessors, Warnings& warnings);

} // namespace sinew::gltf
