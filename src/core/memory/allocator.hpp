#pragma once

#include <cstddef>

// Where a solver's memory and the reserve come from.

namespace sinew {

/// Each function may be called on any thread, and those that give memory return null when there is none.
struct Allocator {
    void* (*allocate)(std::size_t bytes, std::size_t alignment);
    /// For a block of the default alignment, or null. A failure leaves the block as it is.
    void* (*reallocate)(void* block, std::size_t old_bytes, std::size_t bytes);
    void (*free)(void* block);

    /// Memory that is never touched, and that any allocation on any thread can have once it is given back.
    void* (*set_aside)(std::size_t bytes);
    void (*give_back)(void* block, std::size_t bytes);
};

/// The one for the whole process, at first the system's. Change it only while no other thread uses Sinew, and to one
/// that can free the blocks that are out.
Allocator& process_allocator();

} // namespace sinew
