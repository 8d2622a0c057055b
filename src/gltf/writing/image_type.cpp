#include "image_type.hpp"

#include <algorithm>
#include <array>

namespace sinew::gltf {

std::optional<std::string_view> image_type(std::string_view start) {
    using namespace std::string_view_literals;
    struct Format {
        std::string_view signature; ///< A dot stands for any byte.
        std::string_view type;
    };
    // Those of glTF and its extensions, and then two that exporters copy as they find them and browsers show.
    static constexpr std::array formats{
        Format{"\x89PNG", "image/png"},         Format{"\xFF\xD8\xFF", "image/jpeg"},
        Format{"\xABKTX 20\xBB", "image/ktx2"}, Format{"DDS \x7C\0\0\0"sv, "image/vnd-ms.dds"},
        Format{"RIFF....WEBP", "image/webp"},   Format{"\0\0..ftypavif"sv, "image/avif"},
        Format{"GIF87a", "image/gif"},          Format{"GIF89a", "image/gif"},
        Format{"BM....\0\0\0\0"sv, "image/bmp"}};
    const auto matches = [](char wanted, char found) { return wanted == '.' || wanted == found; };
    for (const auto& [signature, type] : formats) {
        if (std::ranges::equal(signature, start.substr(0, signature.size()), matches)) return type;
    }
    return std::nullopt;
}

} // namespace sinew::gltf
