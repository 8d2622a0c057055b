#pragma once

#include "failure.hpp"

#include <string>
#include <vector>

// How the glTF module reports a bad file, and what it only had to approximate.

namespace sinew::gltf {

/// What is wrong with the file, and where. Nearly every read can fail, so this module throws; load_gltf catches.
struct Fault {
    std::string message;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    throw Fault{text(pattern, arguments...)};
}

using Warnings = std::vector<std::string>;

} // namespace sinew::gltf
