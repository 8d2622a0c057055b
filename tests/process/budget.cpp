#include "budget.hpp"

#include "memory/allocator.hpp"

#include <atomic>
#include <cstdlib>
#include <limits>
#include <malloc.h>
#include <new>

namespace sinew::test {
namespace {

constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
std::atomic<std::int64_t> held = 0;
std::atomic<std::int64_t> most_held = no_limit;
std::atomic<std::int64_t> failures = 0;
std::atomic<std::int64_t> attempts = 0;
std::atomic<int> failure_period = 0;
std::atomic<int> reserve_blocks = 0;

bool fits(std::size_t bytes) {
    const bool enough = held + static_cast<std::int64_t>(bytes) <= most_held;
    failures += enough ? 0 : 1;
    return enough;
}

bool may_allocate(std::size_t bytes) {
    if (failure_period == 0 || reserve_blocks == 0 || ++attempts % failure_period != 0) return fits(bytes);
    ++failures;
    return false;
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is an allocator.
void* counted(void* block) {
    held += static_cast<std::int64_t>(malloc_usable_size(block));
    return block;
}

void* uncounted(void* block) {
    held -= static_cast<std::int64_t>(malloc_usable_size(block));
    return block;
}

const Allocator system_allocator = process_allocator();
const Allocator counting_allocator = process_allocator() = {
    .allocate =
        [](std::size_t bytes, std::size_t alignment) {
            return may_allocate(bytes) ? counted(system_allocator.allocate(bytes, alignment)) : nullptr;
        },
    .reallocate = [](void* block, std::size_t, std::size_t bytes) -> void* {
        if (!may_allocate(bytes)) return nullptr;
        void* moved = std::realloc(uncounted(block), bytes);
        return counted(moved);
    },
    .free = [](void* block) { std::free(uncounted(block)); },
    .set_aside = [](std::size_t bytes) -> void* {
        void* block = fits(bytes) ? system_allocator.set_aside(bytes) : nullptr;
        if (block == nullptr) return nullptr;
        held += static_cast<std::int64_t>(bytes);
        ++reserve_blocks;
        return block;
    },
    .give_back =
        [](void* block, std::size_t bytes) {
            system_allocator.give_back(block, bytes);
            held -= static_cast<std::int64_t>(bytes);
            --reserve_blocks;
        },
};

} // namespace

Budget::Budget(std::int64_t bytes) {
    most_held = held + bytes;
}

Budget::~Budget() {
    most_held = no_limit;
}

FailEvery::FailEvery(int allocations) {
    attempts = 0;
    failure_period = allocations;
}

FailEvery::~FailEvery() {
    failure_period = 0;
}

std::int64_t failure_count() {
    return failures;
}

} // namespace sinew::test

void* operator new(std::size_t size) {
    for (;;) {
        if (void* block = sinew::test::may_allocate(size) ? std::malloc(size) : nullptr)
            return sinew::test::counted(block);
        const std::new_handler handler = std::get_new_handler();
        if (handler == nullptr) throw std::bad_alloc();
        handler();
    }
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    try {
        return operator new(size);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void operator delete(void* block) noexcept {
    std::free(sinew::test::uncounted(block));
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}
// NOLINTEND(cppcoreguidelines-no-malloc)
