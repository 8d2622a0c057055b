#include "buffers.hpp"

#include <set>

namespace sinew::gltf {
namespace {

/// Which buffers only repeat what is compressed. meshopt's flag for that is optional, so their use tells them too.
std::vector<bool> find_fallbacks(const JsonView& root) {
    const JsonView table = root["buffers"];
    std::vector<bool> repeats(table.size());
    std::vector<bool> holds_data(table.size());
    for (const JsonView& view : root["bufferViews"].items()) {
        const auto meshopt = meshopt_extension(view);
        if (meshopt) repeats[view["buffer"].index_into(table)] = true;
        holds_data[(meshopt ? view.extension(*meshopt) : view)["buffer"].index_into(table)] = true;
    }
    for (std::size_t i = 0; i < repeats.size(); ++i)
        repeats[i] = (repeats[i] && !holds_data[i]) || meshopt_extension(table[i]);
    return repeats;
}

} // namespace

Buffers::Buffers(const JsonView& root, std::optional<std::string_view> binary, const UriScope& scope)
    : root_(root), unread_(root) {
    const JsonView table = root["buffers"];
    // Buffers hold views of their own storage, so they must never move.
    buffers_.reserve(table.size());
    const std::vector<bool> fallbacks = find_fallbacks(root);
    std::set<std::filesystem::path> files;
    for (const JsonView& json : table.items()) {
        Buffer& buffer = buffers_.emplace_back(Buffer{.json = json, .length = json["byteLength"].whole()});
        if (buffers_.size() == 1 && !json["uri"]) buffer.bytes = binary;
        try {
            locate(buffer, scope);
        } catch (const Fault&) {
            // A fallback only repeats what is compressed, and need not be there.
            if (!fallbacks[buffers_.size() - 1]) {
                // That is the likelier cause.
                unread_.refuse_on(json);
                throw;
            }
            buffer.file.clear();
            buffer.bytes.reset();
            continue;
        }
        // Any number of buffers can name one file, and each is read by itself.
        buffer.is_repeat = !buffer.file.empty() && !files.insert(buffer.file).second;
        if (!buffer.is_repeat) budget_.raise_for_bytes(buffer.length);
    }
    // A node counts as 32 bytes of data, so that a large scene may use its few meshes many times.
    budget_.raise_for_bytes(32 * root["nodes"].size());
    for (const JsonView& view : root["bufferViews"].items()) {
        check_range(view);
        if (const auto meshopt = meshopt_extension(view)) check_range(view.extension(*meshopt));
    }
}

void Buffers::check_range(const JsonView& range) const {
    const std::uint64_t length = buffers_[range["buffer"].index_into(root_["buffers"])].length;
    const std::uint64_t end = range["byteOffset"].whole_or(0) + range["byteLength"].whole();
    if (end > length) range.refuse("ends at byte {}, but its buffer has {} bytes", end, length);
}

void Buffers::locate(Buffer& buffer, const UriScope& scope) {
    const JsonView uri = buffer.json["uri"];
    std::uint64_t available = 0;
    if (buffer.bytes) {
        available = buffer.bytes->size();
    } else if (!uri) {
        buffer.json.refuse("has no uri, and is not the binary chunk of a .glb file");
    } else if (std::optional<std::string> data = decode_data_uri(uri)) {
        buffer.storage = std::move(*data);
        buffer.bytes = buffer.storage;
        available = buffer.storage.size();
    } else if (scope.reader != nullptr) {
        const std::string path = resolve_reader_uri(uri, scope);
        auto known = from_reader_.find(path);
        if (known == from_reader_.end()) known = from_reader_.emplace(path, ask_reader(uri, path, *scope.reader)).first;
        buffer.file = path;
        available = known->second.size();
        buffer.bytes = std::string_view(reinterpret_cast<const char*>(known->second.data()), available);
    } else {
        buffer.file = resolve_file_uri(uri, scope);
        available = with_file(uri, buffer.file, [](const InputFile& file) { return file.size(); });
    }
    if (available < buffer.length) {
        buffer.json["byteLength"].refuse("is {}, but the data is cut off after {} bytes", buffer.length, available);
    }
}

std::optional<std::string_view> Buffers::whole(std::uint32_t index) {
    Buffer& buffer = buffers_[index];
    if (!buffer.bytes) {
        if (buffer.file.empty()) return std::nullopt;
        if (buffer.is_repeat) budget_.spend(buffer.json, buffer.length);
        buffer.storage =
            with_file(buffer.json["uri"], buffer.file, [&](const InputFile& file) { return file.read(buffer.length); });
        buffer.bytes = buffer.storage;
    }
    return buffer.bytes->substr(0, buffer.length);
}

std::string_view Buffers::bytes_in(const JsonView& range) {
    const auto index = static_cast<std::uint32_t>(range["buffer"].whole());
    unread_.refuse_on(buffers_[index].json);
    const std::optional<std::string_view> bytes = whole(index);
    if (!bytes) range["buffer"].refuse("is the fallback of a compressed buffer, and has no data");
    return bytes->substr(range["byteOffset"].whole_or(0), range["byteLength"].whole());
}

std::string_view Buffers::view(std::uint32_t index) {
    const JsonView json = root_["bufferViews"][index];
    unread_.refuse_on(json);
    const auto meshopt = meshopt_extension(json);
    // A build without the decoder can still read the uncompressed fallback, if the file has one.
    if (!meshopt || (!reads_meshopt && whole(static_cast<std::uint32_t>(json["buffer"].whole()))))
        return bytes_in(json);
    std::string& bytes = decompressed_[index];
    if (bytes.empty()) {
        const JsonView range = json.extension(*meshopt);
        bytes = decode_meshopt(range, bytes_in(range), json["byteLength"].whole(), budget_);
    }
    return bytes;
}

} // namespace sinew::gltf
