#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Sinew's text is UTF-8 everywhere. A path's own conversions may use a Windows code page instead.

namespace sinew {

inline std::filesystem::path path_from_text(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

inline std::string text_of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

} // namespace sinew
