#pragma once

#include "json_view.hpp"
#include "uri.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sinew::gltf {

/// A document's buffers and buffer views. All are checked at once, but a file is read only when its bytes are needed.
class Buffers {
public:
    /// `binary` is the chunk of a .glb file, and must outlive this.
    Buffers(const JsonView& root, std::optional<std::string_view> binary, const UriScope& scope);

    /// The bytes of /bufferViews/`index`, valid as long as this is.
    std::string_view view(std::uint32_t index);
    /// Likewise of /buffers/`index`. One that only gives room to decompressed data has none.
    std::optional<std::string_view> whole(std::uint32_t index);

private:
    struct Buffer {
        JsonView json;
        std::uint64_t length = 0;
        std::filesystem::path file{};
        std::string storage{};
        std::optional<std::string_view> bytes{};
    };

    static void locate(Buffer& buffer, const UriScope& scope);

    JsonView root_;
    std::vector<Buffer> buffers_;
};

/// The name of the meshopt extension that the object has.
std::optional<std::string_view> meshopt_extension(const JsonView& object);

} // namespace sinew::gltf
