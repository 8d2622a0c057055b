#pragma once

#include "platform/compiler.hpp"

#include <span>

// Software prefetch of a whole array, for reading.

namespace sinew {

/// Asks for the items to be brought into the cache.
template <class Item>
void prefetch(std::span<Item> items) {
    constexpr std::size_t cache_line = 64;
    const std::span bytes = std::as_bytes(items);
    for (std::size_t i = 0; i < bytes.size(); i += cache_line) prefetch_to_read(&bytes[i]);
    /// An array that starts inside a line can end in one that the loop missed.
    if (!bytes.empty()) prefetch_to_read(&bytes.back());
}

} // namespace sinew
