#pragma once

#include "allocator.hpp"

#include <cstddef>
#include <memory>
#include <vector>

// Vectors on Linux's transparent huge pages, to spare misses of the TLB in worlds of many bodies.

namespace sinew {

/// Asks for the whole 2 MB pages inside a fresh block to be huge ones. Scattered reads of a large array otherwise
/// spend much of their time looking pages up. It is only a hint, and does nothing for a small block.
void prefer_huge_pages(void* block, std::size_t bytes);

template <class T>
struct HugePageAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard's name.

    HugePageAllocator() = default;
    template <class Other>
    HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        T* items = HookedAllocator<T>().allocate(count);
        // How a user's memory is paged is the user's choice.
        if (!uses_hooks()) prefer_huge_pages(items, count * sizeof(T));
        return items;
    }
    void deallocate(T* items, std::size_t count) { HookedAllocator<T>().deallocate(items, count); }

    friend bool operator==(HugePageAllocator, HugePageAllocator) = default;
};

/// For an array with an item for each body or node.
template <class T>
using LargeVector = std::vector<T, HugePageAllocator<T>>;

/// How many iterations ahead a loop over scattered items prefetches, so that the memory arrives before it is needed.
inline constexpr std::size_t prefetch_distance = 8;

} // namespace sinew
