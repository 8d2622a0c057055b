#include "buffers.hpp"

#include "container.hpp"

namespace sinew::gltf {

std::optional<std::string_view> meshopt_extension(const JsonView& object) {
    for (const std::string_view name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (object.extension(name)) return name;
    }
    return std::nullopt;
}

Buffers::Buffers(const JsonView& root, std::optional<std::string_view> binary, const UriScope& scope) : root_(root) {
    const JsonView table = root["buffers"];
    // Buffers hold views of their own storage, so they must never move.
    buffers_.reserve(table.size());
    for (const JsonView& json : table.items()) {
        Buffer& buffer = buffers_.emplace_back(Buffer{.json = json, .length = json["byteLength"].whole()});
        if (buffers_.size() == 1 && !json["uri"]) buffer.bytes = binary;
        locate(buffer, scope);
    }
    for (const JsonView& view : root["bufferViews"].items()) {
        const std::uint64_t length = buffers_[view["buffer"].index_into(table)].length;
        const std::uint64_t end = view["byteOffset"].whole_or(0) + view["byteLength"].whole();
        if (end > length) view.refuse("ends at byte {}, but its buffer has {} bytes", end, length);
    }
}

void Buffers::locate(Buffer& buffer, const UriScope& scope) {
    const JsonView uri = buffer.json["uri"];
    std::uint64_t available = 0;
    if (buffer.bytes) {
        available = buffer.bytes->size();
    } else if (!uri) {
        if (meshopt_extension(buffer.json)) return;
        buffer.json.refuse("has no uri, and is not the binary chunk of a .glb file");
    } else if (std::optional<std::string> data = decode_data_uri(uri)) {
        buffer.storage = std::move(*data);
        buffer.bytes = buffer.storage;
        available = buffer.storage.size();
    } else {
        buffer.file = resolve_file_uri(uri, scope);
        available = naming_the_file(uri, [&] { return regular_file_size(buffer.file); });
    }
    if (available < buffer.length) {
        buffer.json["byteLength"].refuse("is {}, but the data is cut off after {} bytes", buffer.length, available);
    }
}

std::optional<std::string_view> Buffers::whole(std::uint32_t index) {
    Buffer& buffer = buffers_[index];
    if (!buffer.bytes) {
        if (buffer.file.empty()) return std::nullopt;
        buffer.storage = naming_the_file(buffer.json["uri"], [&] { return read_file(buffer.file, buffer.length); });
        buffer.bytes = buffer.storage;
    }
    return buffer.bytes->substr(0, buffer.length);
}

std::string_view Buffers::view(std::uint32_t index) {
    const JsonView json = root_["bufferViews"][index];
    const auto buffer = static_cast<std::uint32_t>(json["buffer"].whole());
    const std::optional<std::string_view> bytes = whole(buffer);
    if (!bytes) {
        json.refuse("is compressed with {}, which is not read; export without compression",
                    *meshopt_extension(buffers_[buffer].json));
    }
    return bytes->substr(json["byteOffset"].whole_or(0), json["byteLength"].whole());
}

} // namespace sinew::gltf
