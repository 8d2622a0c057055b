#pragma once

#include "authored_figures.hpp"
#include "bone_entries.hpp"

// Turns what a file says of single bones into RiggingDesc::overrides.

namespace sinew::gltf {

/// From the custom properties of figures that have no ragdoll yet, and then from the entries.
void read_overrides(SceneDesc& scene, const JsonView& root, const std::vector<bool>& in_scene,
                    std::span<const BoneEntry> entries, AuthoredFigures& figures, Warnings& warnings);

} // namespace sinew::gltf
