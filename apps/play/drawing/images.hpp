#pragma once

#include "gpu.hpp"

#include <vector>

namespace sinew::play {

/// From a PNG or JPEG file. Throws for any other.
GpuName texture_of(std::span<const std::byte> file);

/// What has been drawn in the window so far, as a PNG file.
std::vector<std::byte> screenshot(int width, int height);

} // namespace sinew::play
