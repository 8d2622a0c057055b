#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" {
/// Every target defines this. It returns 0, and ends the program if it finds a fault.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
/// A target may define this, to change an input in a way that keeps its form. It returns the new size.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed);
/// The driver's own mutation of bytes, for that one to fall back on.
std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);
}
// NOLINTEND(readability-identifier-naming)

namespace sinew::fuzz {

/// A target may define this, to make its first inputs in code.
std::vector<std::string> seeds();

/// What SINEW_TEST_BACKEND names, or else "jolt".
const char* fuzzed_backend();

/// Ends the program as a crash does, so that the input is kept.
[[noreturn]] void report(std::string_view fault);

/// Writes the bytes to the one file of a private folder, and returns its path.
const std::filesystem::path& as_file(std::string_view bytes);

void write_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace sinew::fuzz
