#pragma once

#include "json_view.hpp"

#include <filesystem>
#include <optional>
#include <string>

// The URIs of buffers and images: data URIs (RFC 2397), and relative paths, which must stay in the scene's folder.

namespace sinew::gltf {

/// Where a file's URIs may lead.
struct UriScope {
    std::filesystem::path folder;
    bool allow_outside = false;
};

/// The content of a data URI, or nothing for any other kind.
std::optional<std::string> decode_data_uri(const JsonView& uri);

/// The local file that a URI names. Refuses a network address, and a file outside the scope.
std::filesystem::path resolve_file_uri(const JsonView& uri, const UriScope& scope);

/// Calls `read`, and puts the URI before the cause of its Fault.
template <class Read>
auto naming_the_file(const JsonView& uri, Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        uri.refuse("{:?} {}", uri.string(), fault.message);
    }
}

/// Of ASCII letters alone, whatever the locale.
std::string lower_case(std::string_view word);

} // namespace sinew::gltf
