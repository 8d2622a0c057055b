#pragma once

#include <sinew/error.hpp>

#include <cstddef>

namespace sinew {

/// Both are called on any thread, perhaps on several at once, and until the process has ended, so also after `main`.
/// They must not throw, or call Sinew.
struct AllocatorHooks {
    /// Returns null if there is no memory. `bytes` is above 0, and `alignment` a power of two.
    void* (*allocate)(std::size_t bytes, std::size_t alignment, void* user) = nullptr;
    /// It is never given null.
    void (*free)(void* block, void* user) = nullptr;
    void* user = nullptr;
};

/// Takes the solver's memory and the worlds' large arrays from your allocator; docs/memory.md says exactly what.
/// Call it once, before the first world, scene or snapshot, and while no other thread uses Sinew. Later it fails with
/// InvalidState, as a block must go back to where it came from.
Result<> set_allocator(const AllocatorHooks& hooks);

} // namespace sinew
