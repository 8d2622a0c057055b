#pragma once

#include "input_file.hpp"
#include "json_view.hpp"

#include <sinew/gltf.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// The URIs of buffers and images: data URIs (RFC 2397), and relative paths, which must stay in the scene's folder.

namespace sinew::gltf {

/// Where a file's URIs may lead.
struct UriScope {
    std::filesystem::path folder{};
    bool allow_outside = false;
    const FileReader* reader = nullptr; ///< For a file in memory, which has no folder.
};

bool is_data_uri(std::string_view uri);
/// The content of a data URI, or nothing for any other kind.
std::optional<std::string> decode_data_uri(const JsonView& uri);

/// The path, free of links, of the local file that a URI names. Refuses a network address, and a file outside the
/// scope. Open it through with_file, which sees that no link has come into it since.
std::filesystem::path resolve_file_uri(const JsonView& uri, const UriScope& scope);

/// The same for a scope with a reader: the path to give it. And what the reader gives for that.
std::string resolve_reader_uri(const JsonView& uri, const UriScope& scope);
std::vector<std::byte> ask_reader(const JsonView& uri, const std::string& path, const FileReader& reader);

/// For LoadedGltf::files. It opens nothing, and passes over a URI that is malformed.
std::vector<std::string> named_files(const JsonView& root, const UriScope& scope);

/// Calls `read` with that file, and puts the URI before the cause of its Fault.
template <class Read>
auto with_file(const JsonView& uri, const std::filesystem::path& file, Read read) {
    try {
        return read(InputFile(file, InputFile::Links::Refuse));
    } catch (const Fault& fault) {
        uri.refuse("{:?} {}", uri.string(), fault.message);
    }
}

/// Of ASCII letters alone, whatever the locale.
std::string lower_case(std::string_view word);

} // namespace sinew::gltf
