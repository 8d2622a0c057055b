#pragma once

#include <sinew/error.hpp>

#include <cstddef>
#include <span>

// Jolt follows the offsets in a mesh's tree without looking at them, so one from a file is walked here first.

namespace sinew::geometry {

struct TreeLimits {
    double reach = 0;          ///< No coordinate is further from 0.
    std::size_t user_data = 0; ///< Each triangle's is below it.
};

/// Whether it is a tree that Jolt can walk, and that has each triangle within the boxes that lead to it. Takes time in
/// proportion to the bytes.
Result<> check_tree(std::span<const std::byte> tree, const TreeLimits& limits);

} // namespace sinew::geometry
