#pragma once

#include <cstdint>
#include <cstring>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// The two containers of glTF: JSON text, and .glb, which is a 12-byte header, a JSON chunk and an optional binary
// chunk.

namespace sinew::gltf {

/// The parts of a .gltf or .glb file, as views of its bytes.
struct Container {
    std::string_view json;
    std::optional<std::string_view> binary{};
};

/// Tells the two forms apart by content, whatever the file is called.
Container open_container(std::string_view bytes);

/// Refuses a file of that size which, by its start, is cut off or is no glTF.
void check_start(std::string_view start, std::uint64_t size);

/// Looks at its start first, so that a large file that is cut off, or is no glTF, is refused without being read.
/// Its Fault gives the cause, and leaves naming the file to the caller.
std::string read_gltf_file(const std::filesystem::path& path);

/// The caller checks the bounds. glTF is little-endian, as is every processor that Jolt runs on.
template <class T>
T read_at(std::string_view bytes, std::size_t offset) {
    T value;
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

} // namespace sinew::gltf
