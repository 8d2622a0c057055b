#pragma once

#include "animation/nodes.hpp"
#include "physics/node_physics.hpp"

#include <sinew/gltf.hpp>

// `extras.sinew`: what glTF physics cannot say. docs/extras.md has the layout.

namespace sinew::gltf {

/// An empty place if the object has none. Its extras are free to be of any type.
JsonView sinew_extras(const JsonView& owner);

/// The file's own, from its default scene or else from the document.
JsonView file_extras(const JsonView& root, Warnings& warnings);

/// Materials and the settings of bodies, which must be known before masses are. Returns each node's material.
std::vector<MaterialRef> apply_body_extras(const JsonView& root, const JsonView& file, const Nodes& nodes,
                                           std::vector<NodePhysics>& physics, Warnings& warnings);

/// All the rest, once the scene is otherwise complete.
void apply_scene_extras(const JsonView& root, const JsonView& file, const Nodes& nodes, LoadedGltf& loaded);

/// In the frame of a node that has that scale in the world.
ForceDesc read_force(const JsonView& json, glm::vec3 node_scale, Warnings& warnings);

std::vector<CueDesc> read_cues(const JsonView& json, const SceneDesc& scene, const Hierarchy& hierarchy,
                               Warnings& warnings);

} // namespace sinew::gltf
