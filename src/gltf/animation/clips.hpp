#pragma once

#include "buffers/accessors.hpp"

#include <sinew/animation.hpp>

#include <vector>

// Reads `animations` into clips. Keys are kept as the file has them, with no resampling.

namespace sinew::gltf {

/// Every animation at its glTF index, with the channels that move nodes.
std::vector<ClipDesc> read_clips(const JsonView& root, Accessors& accessors, Warnings& warnings);

} // namespace sinew::gltf
