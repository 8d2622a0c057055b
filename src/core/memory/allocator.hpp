#pragma once

#include <cstddef>
#include <memory>
#include <vector>

// Where a solver's memory, a world's large arrays and the reserve come from.

namespace sinew {

/// What operator new gives, and Jolt counts on. With MSVC, that is more than max_align_t has.
inline constexpr std::size_t default_alignment = __STDCPP_DEFAULT_NEW_ALIGNMENT__;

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

/// Whether set_allocator has been called. The answer is final, as that fails from here on.
bool uses_hooks();

/// From process_allocator(). A failure draws on the reserve, and then throws std::bad_alloc.
void* allocate_or_throw(std::size_t bytes, std::size_t alignment);

/// Makes the standard's containers use the hooks of set_allocator, or with none operator new. It is for what grows with
/// a world.
template <class T>
struct HookedAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard's name.

    HookedAllocator() = default;
    template <class Other>
    HookedAllocator(const HookedAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        if (!uses_hooks()) return std::allocator<T>().allocate(count);
        return static_cast<T*>(allocate_or_throw(count * sizeof(T), alignof(T)));
    }
    void deallocate(T* items, std::size_t count) {
        if (!uses_hooks()) return std::allocator<T>().deallocate(items, count);
        process_allocator().free(items);
    }

    friend bool operator==(HookedAllocator, HookedAllocator) = default;
};

template <class T>
using HookedVector = std::vector<T, HookedAllocator<T>>;

} // namespace sinew
