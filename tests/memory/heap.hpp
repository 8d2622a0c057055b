#pragma once

#include <cstdint>

// This program replaces operator new. Jolt has an allocator of its own, so what is counted is Sinew's and the test's.

namespace sinew::test {

std::int64_t allocation_count();
std::int64_t allocated_bytes();

/// Of the whole process, Jolt included. 0 except on Linux, and under a sanitizer or an emulator, whose own use
/// would drown it.
std::int64_t resident_bytes();

} // namespace sinew::test
