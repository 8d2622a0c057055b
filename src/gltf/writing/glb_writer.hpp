#pragma once

#include "container/source.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// Writes a .glb by editing the source's JSON, so that whatever Sinew does not understand is kept.

namespace sinew::gltf {

using Json = nlohmann::json;

/// A copy of a whole document that can be added to, and then written as one .glb file. Every index of the source
/// keeps its meaning, but for those of buffers, which become one.
class GlbWriter {
public:
    /// Takes in the buffers and images. An image that cannot be read, or is none, keeps its URI, with a warning.
    GlbWriter(const Source& source, Warnings& warnings);

    [[nodiscard]] Json& root() { return root_; }

    /// A buffer view's `target`: OpenGL's ARRAY_BUFFER and ELEMENT_ARRAY_BUFFER.
    enum class Use : std::uint16_t { Other = 0, Vertices = 34962, Indices = 34963 };
    /// These return the index of a new accessor. `width` is 1 to 4 floats for each element, and there must be one.
    std::uint32_t add_floats(std::span<const float> values, std::size_t width, Use use = Use::Other);
    std::uint32_t add_indices(std::span<const std::uint32_t> values);
    /// Lists it in extensionsUsed, and returns the document's object for it.
    Json& extension(std::string_view name);

    [[nodiscard]] std::string finish() &&;

private:
    void merge_buffers(const Source& source);
    void embed_images(const Source& source, Warnings& warnings);
    std::uint64_t append_bytes(std::string_view bytes);
    std::uint32_t add_view(std::string_view bytes, Use use);

    Json root_;
    std::string binary_;
};

/// Appends to an array that may not exist yet, and returns the entry's index.
std::uint32_t append(Json& table, Json entry);

} // namespace sinew::gltf
