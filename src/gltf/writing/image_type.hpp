#pragma once

#include <optional>
#include <string_view>

namespace sinew::gltf {

/// The media type that the signature at the start of the data gives, or nothing if it is no image's.
std::optional<std::string_view> image_type(std::string_view start);

} // namespace sinew::gltf
