#pragma once

#include <sinew/error.hpp>

#include <cstddef>
#include <filesystem>
#include <span>
#include <vector>

// Errors are BadFile, and do not name the path.

namespace sinew {

Result<std::vector<std::byte>> read_whole_file(const std::filesystem::path& path);

/// Writes beside the file and renames, so that neither a failure nor a power cut leaves half of it.
Result<> replace_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

} // namespace sinew
