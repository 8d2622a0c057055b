#include "allocator.hpp"

#include "failure.hpp"
#include "reserve.hpp"
#include "system/operating_system.hpp"

#include <sinew/allocator.hpp>

#include <algorithm>
#include <atomic>
#include <cstring>

namespace sinew {
namespace {

constinit Allocator current_allocator{
    .allocate = os::allocate,
    .reallocate = [](void* block, std::size_t, std::size_t bytes) { return os::reallocate(block, bytes); },
    .free = os::deallocate,
    // Not from the heap, which may keep a freed block for the thread that had it.
    .set_aside = os::map_pages,
    .give_back = os::unmap_pages,
};

constinit AllocatorHooks user_hooks;
/// Set by the first use, since a block must go back to where it came from.
constinit std::atomic<bool> is_settled = false;

void settle() {
    // A write would take the cache line from the other threads.
    if (!is_settled.load(std::memory_order_relaxed)) is_settled.store(true, std::memory_order_relaxed);
}

void* hooked_allocate(std::size_t bytes, std::size_t alignment) {
    return user_hooks.allocate(std::max<std::size_t>(bytes, 1), std::max(alignment, default_alignment),
                               user_hooks.user);
}

void hooked_free(void* block) {
    if (block != nullptr) user_hooks.free(block, user_hooks.user);
}

constexpr Allocator hooked_allocator{
    .allocate = hooked_allocate,
    .reallocate = [](void* block, std::size_t old_bytes, std::size_t bytes) -> void* {
        void* moved = hooked_allocate(bytes, 1);
        if (moved == nullptr || block == nullptr) return moved;
        std::memcpy(moved, block, std::min(old_bytes, bytes));
        hooked_free(block);
        return moved;
    },
    .free = hooked_free,
    // Only what is set aside within the hooks' own budget can stand in for an allocation that they refuse.
    .set_aside = [](std::size_t bytes) { return hooked_allocate(bytes, 1); },
    .give_back = [](void* block, std::size_t /*bytes*/) { hooked_free(block); },
};

Result<> install_hooks(const AllocatorHooks& hooks) {
    if (hooks.allocate == nullptr || hooks.free == nullptr) return bad_argument("it needs both allocate and free");
    if (is_settled.exchange(true)) {
        return fail(ErrorCode::InvalidState,
                    "an allocator is already in use; set it once, before the first world, scene or snapshot");
    }
    user_hooks = hooks;
    current_allocator = hooked_allocator;
    return {};
}

} // namespace

Result<> set_allocator(const AllocatorHooks& hooks) {
    return named(__func__, install_hooks(hooks));
}

Allocator& process_allocator() {
    settle();
    return current_allocator;
}

bool uses_hooks() {
    settle();
    return user_hooks.allocate != nullptr;
}

void* allocate_or_throw(std::size_t bytes, std::size_t alignment) {
    for (;;) {
        if (void* block = process_allocator().allocate(bytes, alignment)) [[likely]]
            return block;
        if (!draw_on_reserve()) throw std::bad_alloc();
    }
}

} // namespace sinew
