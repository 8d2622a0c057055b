#include "checked_allocator.hpp"

#include "memory/allocator.hpp"
#include "memory/reserve.hpp"

#include <Jolt/Jolt.h>

namespace sinew::geometry {

#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
namespace {

template <class Attempt>
void* until_allocated(const Attempt& attempt) {
    for (;;) {
        if (void* block = attempt()) [[likely]]
            return block;
        if (!draw_on_reserve()) throw std::bad_alloc();
    }
}

} // namespace

void register_checked_allocator() {
    JPH::AlignedAllocate = allocate_or_throw;
    JPH::Allocate = [](std::size_t bytes) { return allocate_or_throw(bytes, default_alignment); };
    JPH::Reallocate = [](void* block, std::size_t old_bytes, std::size_t bytes) {
        return until_allocated([&] { return process_allocator().reallocate(block, old_bytes, bytes); });
    };
    JPH::Free = JPH::AlignedFree = [](void* block) { process_allocator().free(block); };
}
#else
void register_checked_allocator() {}
#endif

} // namespace sinew::geometry
