#ifndef _WIN32

#include "operating_system.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <thread>

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

namespace sinew::os {

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool sync_file(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

long process_id() {
    return getpid();
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is the system's allocator.
void* allocate(std::size_t bytes, std::size_t alignment) {
    if (alignment <= alignof(std::max_align_t)) return std::malloc(bytes);
    void* block = nullptr;
    return posix_memalign(&block, alignment, bytes) == 0 ? block : nullptr;
}

void* reallocate(void* block, std::size_t bytes) {
    return std::realloc(block, bytes);
}

void deallocate(void* block) {
    std::free(block);
}

#ifdef __EMSCRIPTEN__
// WebAssembly has one heap and no pages, and its mmap would write zeros to the whole block.
void* map_pages(std::size_t bytes) {
    return std::malloc(bytes);
}

void unmap_pages(void* block, std::size_t /*bytes*/) {
    std::free(block);
}
#else
void* map_pages(std::size_t bytes) {
    void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return block == MAP_FAILED ? nullptr : block;
}

void unmap_pages(void* block, std::size_t bytes) {
    munmap(block, bytes);
}
#endif
// NOLINTEND(cppcoreguidelines-no-malloc)

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t page = std::size_t{2} << 20;
    if (std::align(page, page, block, bytes) != nullptr) madvise(block, bytes - bytes % page, MADV_HUGEPAGE);
#endif
}

void on_fork(void (*before)(), void (*in_parent)(), void (*in_child)()) {
    pthread_atfork(before, in_parent, in_child);
}

int usable_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return std::max(CPU_COUNT(&allowed), 1);
#endif
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

} // namespace sinew::os

#endif
