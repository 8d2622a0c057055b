#include "glb_writer.hpp"

#include "buffers/buffers.hpp"
#include "image_type.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <vector>

namespace sinew::gltf {
namespace {

constexpr std::uint32_t unsigned_int_type = 5125;
constexpr std::uint32_t float_type = 5126;
constexpr std::string_view no_image = "is no PNG, JPEG, WebP, AVIF, KTX2, DDS, GIF or BMP image";

template <class T>
std::string_view bytes_of(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

/// Chunks and accessors must be aligned to 4 bytes. JSON is padded with spaces, and binary data with zeros.
void pad(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

void list_once(Json& names, std::string_view name) {
    if (std::find(names.begin(), names.end(), Json(name)) == names.end()) names.push_back(name);
}

/// The merged buffer holds data of its own, so it must not be flagged as meshopt's fallback, which a reader may skip.
Json without_fallback_flag(Json buffer, const JsonView& source) {
    if (const auto name = meshopt_extension(source)) {
        buffer["extensions"].erase(*name);
        if (buffer["extensions"].empty()) buffer.erase("extensions");
    }
    return buffer;
}

void warn_of_linked_files(const JsonView& files, Warnings& warnings) {
    for (std::size_t i = 0; files.is_array() && i < files.size(); ++i) {
        const JsonView uri = files[i].is_object() ? files[i]["uri"] : JsonView();
        if (uri.is_string() && !is_data_uri(uri.string()))
            uri.warn(warnings, "{:?} is not embedded, and keeps its URI", uri.string());
    }
}

} // namespace

std::uint32_t append(Json& table, Json entry) {
    table.push_back(std::move(entry));
    return static_cast<std::uint32_t>(table.size() - 1);
}

GlbWriter::GlbWriter(const Source& source, Warnings& warnings) : root_(*source.document) {
    merge_buffers(source);
    embed_images(source, warnings);
    warn_of_linked_files(source.root["files"], warnings);
}

void GlbWriter::merge_buffers(const Source& source) {
    Buffers buffers(source.root, source.container.binary, source.scope);
    const JsonView table = source.root["buffers"];
    struct Place {
        std::uint32_t buffer;
        std::uint64_t offset;
    };
    std::vector<Place> places;
    Json merged = Json::array({Json::object()});
    for (std::uint32_t i = 0; i < table.size(); ++i) {
        // An extension that is not read may refer to a buffer by an index or offset that merging changes.
        if (table.size() > 1) buffers.unread_extensions().refuse_on(table[i]);
        Json old = root_["buffers"][i];
        if (const std::optional<std::string_view> bytes = buffers.whole(i)) {
            places.push_back({0, append_bytes(*bytes)});
            const Json kept = without_fallback_flag(std::move(old), table[i]);
            merged[0].insert(kept.begin(), kept.end());
        } else {
            old.erase("uri");
            places.push_back({append(merged, std::move(old)), 0});
        }
    }
    merged[0].erase("uri");
    root_["buffers"] = std::move(merged);

    const auto relocate = [&](Json& range, const JsonView& old) {
        const Place place = places[old["buffer"].index_into(table)];
        range["buffer"] = place.buffer;
        if (place.offset != 0) range["byteOffset"] = place.offset + old["byteOffset"].whole_or(0);
    };
    const JsonView views = source.root["bufferViews"];
    for (std::size_t i = 0; i < views.size(); ++i) {
        Json& view = root_["bufferViews"][i];
        if (table.size() > 1) buffers.unread_extensions().refuse_on(views[i]);
        relocate(view, views[i]);
        if (const auto name = meshopt_extension(views[i])) {
            relocate(view["extensions"][*name], views[i].extension(*name));
            // With no fallback, the data is there only for a reader that can decompress it.
            if (view["buffer"] != 0) list_once(root_["extensionsRequired"], *name);
        }
    }
}

void GlbWriter::embed_images(const Source& source, Warnings& warnings) {
    const JsonView images = source.root["images"];
    std::map<std::filesystem::path, Json> by_file;
    for (std::size_t i = 0; i < images.size(); ++i) {
        const JsonView uri = images[i]["uri"];
        if (!uri) continue;
        try {
            const auto embed = [&](std::string_view type, std::string_view bytes) {
                return Json{{"mimeType", type}, {"bufferView", add_view(bytes, Use::Other)}};
            };
            Json& image = root_["images"][i];
            if (const std::optional<std::string> data = decode_data_uri(uri)) {
                const std::optional<std::string_view> type = image_type(*data);
                if (!type) uri.refuse("its data {}", no_image);
                image.update(embed(*type, *data));
            } else {
                const std::filesystem::path file = resolve_file_uri(uri, source.scope);
                Json& embedded = by_file[file];
                if (embedded.is_null()) {
                    embedded = with_file(uri, file, [&](const InputFile& opened) {
                        const std::optional<std::string_view> type = image_type(opened.start());
                        if (!type) refuse("{}", no_image);
                        return embed(*type, opened.read(opened.size()));
                    });
                }
                image.update(embedded);
            }
            image.erase("uri");
        } catch (const Fault& fault) {
            warnings.push_back(fault.message + "; the image is not embedded, and keeps its URI");
        }
    }
}

std::uint64_t GlbWriter::append_bytes(std::string_view bytes) {
    pad(binary_, '\0');
    binary_ += bytes;
    return binary_.size() - bytes.size();
}

std::uint32_t GlbWriter::add_view(std::string_view bytes, Use use) {
    Json view{{"buffer", 0}, {"byteOffset", append_bytes(bytes)}, {"byteLength", bytes.size()}};
    if (use != Use::Other) view["target"] = static_cast<int>(use);
    return append(root_["bufferViews"], std::move(view));
}

std::uint32_t GlbWriter::add_floats(std::span<const float> values, std::size_t width, Use use) {
    // glTF requires min and max for positions and for key times.
    std::vector<float> low(width, std::numeric_limits<float>::max());
    std::vector<float> high(width, std::numeric_limits<float>::lowest());
    for (std::size_t i = 0; i < values.size(); ++i) {
        low[i % width] = std::min(low[i % width], values[i]);
        high[i % width] = std::max(high[i % width], values[i]);
    }
    constexpr std::array types{"SCALAR", "VEC2", "VEC3", "VEC4"};
    return append(root_["accessors"], {{"bufferView", add_view(bytes_of(values), use)},
                                       {"componentType", float_type},
                                       {"count", values.size() / width},
                                       {"type", types[width - 1]},
                                       {"min", low},
                                       {"max", high}});
}

std::uint32_t GlbWriter::add_indices(std::span<const std::uint32_t> values) {
    return append(root_["accessors"], {{"bufferView", add_view(bytes_of(values), Use::Indices)},
                                       {"componentType", unsigned_int_type},
                                       {"count", values.size()},
                                       {"type", "SCALAR"}});
}

Json& GlbWriter::extension(std::string_view name) {
    list_once(root_["extensionsUsed"], name);
    return root_["extensions"].emplace(name, Json::object()).first.value();
}

std::string GlbWriter::finish() && {
    const bool has_buffers = !binary_.empty() || root_.contains("bufferViews");
    if (has_buffers) {
        root_["buffers"][0]["byteLength"] = binary_.size();
    } else {
        root_.erase("buffers");
    }
    std::string json = root_.dump();
    pad(json, ' ');
    pad(binary_, '\0');

    // The file's header is 12 bytes, and a chunk's is 8.
    const std::uint64_t length = 20 + json.size() + (has_buffers ? 8 + binary_.size() : 0);
    if (length > std::numeric_limits<std::uint32_t>::max()) refuse("it would be over the 4 GiB that a .glb can hold");
    std::string glb = "glTF";
    glb.reserve(length);
    const auto add_word = [&](std::uint64_t value) {
        const auto word = static_cast<std::uint32_t>(value);
        glb += bytes_of(std::span(&word, 1));
    };
    add_word(2);
    add_word(length);
    add_word(json.size());
    glb.append("JSON").append(json);
    if (has_buffers) {
        add_word(binary_.size());
        glb.append("BIN\0", 4).append(binary_);
    }
    return glb;
}

} // namespace sinew::gltf
