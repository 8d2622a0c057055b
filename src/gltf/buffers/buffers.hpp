#pragma once

#include "container/requirements.hpp"
#include "container/uri.hpp"
#include "meshopt.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The bottom layer of glTF's binary data: bytes from the .glb chunk, from data URIs or from files beside the scene.

namespace sinew::gltf {

/// A document's buffers and buffer views. All are checked at once, but a file on disk is read only when its bytes
/// are needed.
class Buffers {
public:
    /// `binary` is the chunk of a .glb file, and must outlive this.
    Buffers(const JsonView& root, std::optional<std::string_view> binary, const UriScope& scope);

    /// The bytes of /bufferViews/`index`, decompressed, and valid as long as this is.
    std::string_view view(std::uint32_t index);
    /// Likewise of /buffers/`index`. One that is only a placeholder for decompressed data has none.
    std::optional<std::string_view> whole(std::uint32_t index);

    ReadBudget& budget() { return budget_; }
    [[nodiscard]] const UnreadExtensions& unread_extensions() const { return unread_; }

private:
    struct Buffer {
        JsonView json;
        std::uint64_t length = 0;
        std::filesystem::path file{};
        bool is_repeat = false; ///< An earlier buffer has the same file, so this one raises no budget.
        std::string storage{};
        std::optional<std::string_view> bytes{};
    };

    void locate(Buffer& buffer, const UriScope& scope);
    void check_range(const JsonView& range) const;
    std::string_view bytes_in(const JsonView& range);

    JsonView root_;
    UnreadExtensions unread_;
    std::vector<Buffer> buffers_;
    std::map<std::uint32_t, std::string> decompressed_;         ///< By view.
    std::map<std::string, std::vector<std::byte>> from_reader_; ///< By path.
    ReadBudget budget_;
};

} // namespace sinew::gltf
