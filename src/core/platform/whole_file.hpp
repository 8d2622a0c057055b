#pragma once

#include <sinew/error.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

// Reading and replacing a file in one call, for snapshots, profiles and recordings.

namespace sinew {

struct FileStart {
    std::vector<std::byte> bytes;
    std::uintmax_t size = 0; ///< Of the whole file.
};

/// Reads at most that many bytes.
Result<FileStart> read_file(const std::filesystem::path& path, std::uintmax_t most);

/// An AtomicFile, written and committed in one go.
Result<> replace_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

} // namespace sinew
