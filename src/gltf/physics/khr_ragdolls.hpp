#pragma once

#include "extras/authored_figures.hpp"

// Recognises ragdolls in KHR_physics_rigid_bodies, which has no word for one: only bodies on bones, and joints.

namespace sinew::gltf {

/// Turns each set of joined bodies that makes up a skinned figure into a ragdoll, and takes them and their joints out
/// of the scene's lists. Others stay as they are: a ponytail, or a banner on a pole.
void gather_khr_ragdolls(SceneDesc& scene, const JsonView& root, AuthoredFigures& figures, Warnings& warnings);

} // namespace sinew::gltf
