#include "heap.hpp"

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <malloc.h>
#include <new>

#ifdef __linux__
#include <unistd.h>
#endif

namespace {

std::atomic<std::int64_t> count = 0;
std::atomic<std::int64_t> bytes = 0;

std::int64_t size_of(void* block) {
#ifdef _WIN32
    return block == nullptr ? 0 : static_cast<std::int64_t>(_msize(block));
#else
    return static_cast<std::int64_t>(malloc_usable_size(block));
#endif
}

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    void* block = std::malloc(size);
    ++count;
    bytes += size_of(block);
    return block;
}

void* operator new(std::size_t size) {
    if (void* block = operator new(size, std::nothrow)) return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    bytes -= size_of(block);
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

namespace sinew::test {

std::int64_t allocation_count() {
    return count;
}

std::int64_t allocated_bytes() {
    return bytes;
}

std::int64_t resident_bytes() {
#if defined(SINEW_HIDDEN_FOOTPRINT) || !defined(__linux__)
    return 0;
#else
    malloc_trim(0);
    std::int64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * sysconf(_SC_PAGESIZE);
#endif
}

} // namespace sinew::test
