#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

// Whole files, between the library and its caller's memory or the disk.

namespace sinew::c {

std::span<const std::byte> given_bytes(const void* bytes, std::size_t count);
/// Writes them only if they all fit, and returns how many there are.
std::int64_t write_bytes(std::span<const std::byte> bytes, void* out, std::size_t capacity);
/// Whole or not at all. The error names the path.
void save_bytes(std::span<const std::byte> bytes, const char* path);

} // namespace sinew::c
