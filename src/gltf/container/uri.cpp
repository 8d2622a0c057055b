#include "uri.hpp"

#include "platform/path_text.hpp"

#include <algorithm>
#include <charconv>
#include <set>

namespace sinew::gltf {
namespace {

/// A % that starts no escape stands for itself, as exporters that do not encode names leave it.
std::string percent_decoded(std::string_view encoded) {
    std::string decoded;
    for (std::size_t i = 0; i < encoded.size(); ++i) {
        unsigned char byte = 0;
        const char* at = &encoded[i];
        if (*at == '%' && i + 2 < encoded.size() && std::from_chars(at + 1, at + 3, byte, 16).ptr == at + 3) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += *at;
        }
    }
    return decoded;
}

/// Takes both alphabets of RFC 4648, the standard one and that for URLs. -1 for any other character.
int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    if (letter == '+' || letter == '-') return 62;
    return letter == '/' || letter == '_' ? 63 : -1;
}

std::string base64_decoded(const JsonView& uri, std::string_view digits) {
    digits = digits.substr(0, digits.find_last_not_of("= \r\n") + 1);
    std::string bytes;
    bytes.reserve(digits.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int bit_count = 0;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (digits[i] == '\r' || digits[i] == '\n') continue;
        const int digit = base64_digit(digits[i]);
        if (digit < 0) uri.refuse("character {} of the data is not base64", i + 1);
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes += static_cast<char>(bits >> bit_count);
    }
    return bytes;
}

bool has_scheme(std::string_view uri) {
    const std::size_t end = uri.find_first_of(":/\\");
    // A single letter is a Windows drive.
    return end != std::string_view::npos && end > 1 && uri[end] == ':';
}

std::filesystem::path file_name_in(const JsonView& uri) {
    std::string name = percent_decoded(uri.string());
    std::ranges::replace(name, '\\', '/');
    // On Windows, two leading slashes name another machine.
    if (has_scheme(uri.string()) || name.starts_with("//")) {
        uri.refuse("{:?} is not a path, and nothing is fetched from a network; put the file beside the scene",
                   uri.string());
    }
    if (name.empty() || name.contains('\0')) uri.refuse("{:?} is not a file name", uri.string());
    try {
        return path_from_text(name);
    } catch (const std::system_error&) {
        uri.refuse("{:?} is not UTF-8, as a file's name must be on this system", uri.string());
    }
}

/// By its spelling alone.
std::string reader_path_of(const JsonView& uri) {
    const std::u8string name = file_name_in(uri).lexically_normal().generic_u8string();
    return {name.begin(), name.end()};
}

[[noreturn]] void refuse_outside(const JsonView& uri) {
    uri.refuse("{:?} is outside the scene's folder; if you trust the scene, allow that with "
               "--allow-outside-files or GltfOptions::allow_outside_files",
               uri.string());
}

/// With the links resolved of as much of it as exists.
std::filesystem::path path_of(const JsonView& uri, const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::path path = weakly_canonical(folder / file_name_in(uri), error);
    // The first pass takes "missing/.." out by its spelling alone, and leaves any link that comes after it.
    if (!error) path = weakly_canonical(path, error);
    if (error) uri.refuse("{:?} cannot be read: {}", uri.string(), error.message());
    return path;
}

} // namespace

bool is_data_uri(std::string_view uri) {
    return lower_case(uri.substr(0, 5)) == "data:";
}

std::optional<std::string> decode_data_uri(const JsonView& uri) {
    const std::string_view whole = uri.string();
    if (!is_data_uri(whole)) return std::nullopt;
    const std::size_t comma = whole.find(',');
    if (comma == std::string_view::npos) uri.refuse("the data URI has no comma before its data");
    std::string data = percent_decoded(whole.substr(comma + 1));
    if (lower_case(whole.substr(0, comma)).ends_with(";base64")) return base64_decoded(uri, data);
    return data;
}

std::filesystem::path resolve_file_uri(const JsonView& uri, const UriScope& scope) {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::canonical(scope.folder, error);
    if (error) uri.refuse("{:?} cannot be read: {}", uri.string(), error.message());
    std::filesystem::path path = path_of(uri, folder);
    const bool inside = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
    if (!inside && !scope.allow_outside) refuse_outside(uri);
    return path;
}

std::string resolve_reader_uri(const JsonView& uri, const UriScope& scope) {
    std::string path = reader_path_of(uri);
    const bool has_drive = path.size() > 1 && path[1] == ':';
    const bool outside = path.starts_with('/') || path == ".." || path.starts_with("../") || has_drive;
    if (outside && !scope.allow_outside) refuse_outside(uri);
    return path;
}

std::vector<std::byte> ask_reader(const JsonView& uri, const std::string& path, const FileReader& reader) {
    if (!reader) uri.refuse("{:?} is another file, and no function to read one was given", uri.string());
    Result<std::vector<std::byte>> bytes = reader(path);
    if (!bytes) uri.refuse("{:?} cannot be read: {}", uri.string(), bytes.error().message);
    return std::move(*bytes);
}

std::vector<std::string> named_files(const JsonView& root, const UriScope& scope) {
    std::set<std::string> files;
    for (const char* name : {"buffers", "images", "files"}) {
        const JsonView table = root[name];
        for (std::size_t i = 0; table.is_array() && i < table.size(); ++i) {
            try {
                const JsonView uri = table[i]["uri"];
                if (!uri || is_data_uri(uri.string())) continue;
                files.insert(scope.reader != nullptr ? reader_path_of(uri) : text_of(path_of(uri, scope.folder)));
            } catch (const Fault&) {
                continue; // It is reported where the file is needed.
            }
        }
    }
    return {files.begin(), files.end()};
}

std::string lower_case(std::string_view word) {
    std::string lower(word);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

} // namespace sinew::gltf
