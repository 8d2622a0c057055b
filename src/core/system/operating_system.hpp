#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <mutex>

// What the core needs of the operating system and the standard library does not give. posix.cpp and windows.cpp
// each have all of it.

namespace sinew::os {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// As std::fopen, for any name that a path can hold.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Waits until what has been flushed is on the disk. A failure sets errno.
bool sync_file(std::FILE* file);
long process_id();

// The heap, with one way to free a block of any alignment. Each gives null when there is no memory.
void* allocate(std::size_t bytes, std::size_t alignment);
/// For a block of the default alignment.
void* reallocate(void* block, std::size_t bytes);
void deallocate(void* block);

/// Memory that counts against the process's limits, and costs nothing more until it is touched.
void* map_pages(std::size_t bytes);
void unmap_pages(void* block, std::size_t bytes);
/// Advice, for the whole 2 MiB pages in a block.
void prefer_huge_pages(void* block, std::size_t bytes);

/// A mutex that works before any constructor has run, and after all destructors. MinGW's std::mutex does not.
#ifdef _WIN32
class StaticMutex {
public:
    void lock();
    void unlock();

private:
    void* state_ = nullptr;
};
#else
using StaticMutex = std::mutex;
#endif

/// As pthread_atfork, where there is a fork.
void on_fork(void (*before)(), void (*in_parent)(), void (*in_child)());

/// Those that this process may run on, which in a container can be fewer than the machine has. At least 1.
int usable_cores();

} // namespace sinew::os
