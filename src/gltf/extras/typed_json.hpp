#pragma once

#include "container/json_view.hpp"

// JSON that a person has typed, where a model's is written by a program.

namespace sinew::gltf {

/// As parse_json, but it may have a byte order mark, comments and trailing commas. A key that one object has twice is
/// refused, since the second would silently replace the first.
std::shared_ptr<const nlohmann::json> parse_typed_json(std::string source);

} // namespace sinew::gltf
