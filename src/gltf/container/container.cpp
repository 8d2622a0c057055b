#include "container.hpp"

#include "fault.hpp"
#include "input_file.hpp"

namespace sinew::gltf {
namespace {

constexpr std::size_t header_size = 12;
constexpr std::size_t chunk_header_size = 8;
constexpr std::uint64_t largest_text = 1 << 30;

/// `bytes` may be just the start of a file of `size` bytes. The header is three 32-bit words: the magic, the version
/// and the whole length.
void check_header(std::string_view bytes, std::uint64_t size) {
    if (bytes.size() < header_size) refuse("byte {}: the file is cut off inside its header", bytes.size());
    if (const auto version = read_at<std::uint32_t>(bytes, 4); version != 2) {
        refuse("byte 4: this is version {} of binary glTF, and only version 2 is read", version);
    }
    const auto length = read_at<std::uint32_t>(bytes, 8);
    if (length > size) refuse("byte 8: the file is cut off: it has {} of its {} bytes", size, length);
    if (length <= header_size) refuse("byte 8: a length of {} bytes leaves no room for the JSON chunk", length);
}

/// Names the usual ways in which a file turns out not to be glTF text.
void check_text_start(std::string_view bytes) {
    if (bytes.empty()) refuse("the file is empty");
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
        bytes.starts_with(std::string_view("{\0", 2))) {
        refuse("byte 0: the text is UTF-16, but glTF must be UTF-8; save it again as UTF-8");
    }
    if (bytes.starts_with("version https://git-lfs")) {
        refuse("line 1: this is a Git LFS pointer, not the file itself; run git lfs pull");
    }
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B")) {
        refuse("byte 0: this is a zip or gzip archive; unpack it first");
    }
    // UTF-8's byte order mark, which some editors add.
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    if (const std::size_t first = bytes.find_first_not_of(" \t\r\n");
        first != std::string_view::npos && bytes[first] != '{' && bytes[first] != '[') {
        refuse("is not glTF: it starts with {:?}, not with \"glTF\" or {{", bytes.substr(first, 12));
    }
}

Container open_binary(std::string_view bytes) {
    check_header(bytes, bytes.size());
    const auto length = read_at<std::uint32_t>(bytes, 8);
    Container container;
    // A chunk is its length, its type and its data. The specification has readers skip types that they do not know.
    for (std::size_t offset = header_size; offset < length;) {
        const std::size_t left = length - offset;
        if (left < chunk_header_size || read_at<std::uint32_t>(bytes, offset) > left - chunk_header_size) {
            refuse("byte {}: the chunk runs past the end of the file", offset);
        }
        const std::string_view type = bytes.substr(offset + 4, 4);
        const std::string_view data = bytes.substr(offset + chunk_header_size, read_at<std::uint32_t>(bytes, offset));
        if (offset == header_size) {
            if (type != "JSON") refuse("byte {}: the first chunk is not JSON", offset);
            container.json = data;
        } else if (type == std::string_view("BIN\0", 4) && !container.binary) {
            container.binary = data;
        }
        offset += chunk_header_size + data.size();
    }
    return container;
}

} // namespace

Container open_container(std::string_view bytes) {
    return bytes.starts_with("glTF") ? open_binary(bytes) : Container{bytes};
}

void check_start(std::string_view start, std::uint64_t size) {
    if (start.starts_with("glTF")) {
        check_header(start, size);
    } else {
        check_text_start(start);
        if (size > largest_text) refuse("has {} bytes, over the limit of 1 GiB for text; export a .glb file", size);
    }
}

std::string read_gltf_file(const std::filesystem::path& path) {
    const InputFile file(path, InputFile::Links::Follow);
    check_start(file.start(), file.size());
    return file.read(file.size());
}

} // namespace sinew::gltf
