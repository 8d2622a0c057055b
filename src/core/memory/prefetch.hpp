#pragma once

#include <span>

// Software prefetch of a whole array, for reading.

namespace sinew {

/// Asks for the items to be brought into the cache.
template <class Item>
void prefetch(std::span<Item> items) {
    constexpr std::size_t cache_line = 64;
    const std::span bytes = std::as_bytes(items);
    for (std::size_t i = 0; i < bytes.size(); i += cache_line) __builtin_prefetch(&bytes[i]);
    /// An array that starts inside a line can end in one that the loop missed.
    if (!bytes.empty()) __builtin_prefetch(&bytes.back());
}

} // namespace sinew
