#ifdef _WIN32

#include "operating_system.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <thread>

#include <io.h>
#include <malloc.h>
#include <process.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace sinew::os {
namespace {

constexpr std::size_t default_alignment = MEMORY_ALLOCATION_ALIGNMENT;

} // namespace

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    std::FILE* file = _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
    if (file == nullptr || mode[0] != 'w') return file;
    // As on POSIX, a file that is being written can be removed, such as on Ctrl+C. _wfopen forbids that.
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_DELETE;
    std::fclose(file);
    const HANDLE handle = CreateFileW(path.c_str(), GENERIC_WRITE, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0), "wb");
    _wremove(path.c_str());
    errno = EACCES;
    return nullptr;
}

bool sync_file(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

long process_id() {
    return _getpid();
}

void* allocate(std::size_t bytes, std::size_t alignment) {
    return _aligned_malloc(bytes, std::max(alignment, default_alignment));
}

void* reallocate(void* block, std::size_t bytes) {
    return _aligned_realloc(block, bytes, default_alignment);
}

void deallocate(void* block) {
    _aligned_free(block);
}

void* map_pages(std::size_t bytes) {
    return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void unmap_pages(void* block, std::size_t /*bytes*/) {
    VirtualFree(block, 0, MEM_RELEASE);
}

// Large pages take a privilege that games don't have.
void prefer_huge_pages(void* /*block*/, std::size_t /*bytes*/) {}

void StaticMutex::lock() {
    AcquireSRWLockExclusive(reinterpret_cast<SRWLOCK*>(&state_));
}

void StaticMutex::unlock() {
    ReleaseSRWLockExclusive(reinterpret_cast<SRWLOCK*>(&state_));
}

void on_fork(void (* /*before*/)(), void (* /*in_parent*/)(), void (* /*in_child*/)()) {}

int usable_cores() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

} // namespace sinew::os

#endif
