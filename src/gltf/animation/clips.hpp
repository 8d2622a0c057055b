#pragma once

#include "buffers/accessors.hpp"

#include <sinew/animation.hpp>

#include <span>
#include <vector>

// Reads `animations` into clips. Keys are kept as the file has them, with no resampling.

namespace sinew::gltf {

/// Of the nodes whose meshes have morph targets, in order.
std::vector<MorphDesc> read_morphs(const JsonView& root, Accessors& accessors, Warnings& warnings);

/// Every animation at its glTF index, with its events and the channels that move and morph nodes. It warns of the
/// others, but for those that physics/animated_physics.hpp reads.
std::vector<ClipDesc> read_clips(const JsonView& root, std::span<const MorphDesc> morphs, Accessors& accessors,
                                 Warnings& warnings);

} // namespace sinew::gltf
