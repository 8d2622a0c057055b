#pragma once

#include "container/allowance.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace sinew::gltf {

inline constexpr bool reads_meshopt = SINEW_WITH_MESHOPT;

/// The name of the meshopt extension that the object has.
std::optional<std::string_view> meshopt_extension(const JsonView& object);

/// The `length` bytes of a buffer view. `json` is its meshopt extension, and `compressed` the bytes that this names.
std::string decode_meshopt(const JsonView& json, std::string_view compressed, std::uint64_t length,
                           Allowance& allowance);

} // namespace sinew::gltf
