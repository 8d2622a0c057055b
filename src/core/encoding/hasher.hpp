#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace sinew {

/// The same on every platform and in every release.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

inline std::uint64_t hash_text(std::string_view text) {
    return hash_bytes(std::as_bytes(std::span(text)));
}

} // namespace sinew
