#include "allocator.hpp"

#include <cstdlib>
#include <sys/mman.h>

namespace sinew {
namespace {

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is the system's allocator.
constinit Allocator current_allocator{
    .allocate = [](std::size_t bytes, std::size_t alignment) -> void* {
        if (alignment <= alignof(std::max_align_t)) return std::malloc(bytes);
        void* block = nullptr;
        return posix_memalign(&block, alignment, bytes) == 0 ? block : nullptr;
    },
    .reallocate = [](void* block, std::size_t, std::size_t bytes) { return std::realloc(block, bytes); },
    .free = [](void* block) { std::free(block); },
    // Not from malloc, which may keep a freed block for the thread that had it.
    .set_aside = [](std::size_t bytes) -> void* {
        void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        return block == MAP_FAILED ? nullptr : block;
    },
    .give_back = [](void* block, std::size_t bytes) { munmap(block, bytes); },
};
// NOLINTEND(cppcoreguidelines-no-malloc)

} // namespace

Allocator& process_allocator() {
    return current_allocator;
}

} // namespace sinew
