#pragma once

#include "buffers/accessors.hpp"

#include <sinew/scene.hpp>

#include <span>
#include <vector>

// Reads `animations` into clips. Keys are kept as the file has them, with no resampling.

namespace sinew::gltf {

/// Of the nodes whose meshes have morph targets, in order.
std::vector<MorphDesc> read_morphs(const JsonView& root, Accessors& accessors, Warnings& warnings);

/// Adds every animation at its glTF index, with its events and the channels that move and morph nodes. It warns of the
/// others, but for those that physics/animated_physics.hpp reads. Returns the seconds that each lasts.
std::vector<float> read_clips(SceneDesc& scene, const JsonView& root, Accessors& accessors, Warnings& warnings);

/// Once they have all their tracks: makes each last as long as it would with the channels that were left out.
void finish_clips(std::span<ClipDesc> clips, std::span<const float> lengths, Warnings& warnings);

} // namespace sinew::gltf
