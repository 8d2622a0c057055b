#pragma once

#include "allocator.hpp"
#include "system/operating_system.hpp"

#include <cstddef>
#include <memory>
#include <vector>

// Vectors on Linux's transparent huge pages, to spare misses of the TLB in worlds of many bodies.

namespace sinew {

/// Scattered reads of a large array spend much of their time looking pages up, unless those are huge.
template <class T>
struct HugePageAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard's name.

    HugePageAllocator() = default;
    template <class Other>
    HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        T* items = HookedAllocator<T>().allocate(count);
        // How a user's memory is paged is the user's choice.
        if (!uses_hooks()) os::prefer_huge_pages(items, count * sizeof(T));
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
