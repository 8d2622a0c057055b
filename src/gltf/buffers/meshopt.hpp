#pragma once

#include "container/read_budget.hpp"

#include <optional>
#include <string>
#include <string_view>

// Buffer views that are compressed with EXT_meshopt_compression or its KHR successor. The decoder is optional.

namespace sinew::gltf {

inline constexpr bool reads_meshopt = SINEW_WITH_MESHOPT;

/// The name of the meshopt extension that the object has.
std::optional<std::string_view> meshopt_extension(const JsonView& object);

/// The `length` bytes of a buffer view. `json` is its meshopt extension, and `compressed` the bytes that this names.
std::string decode_meshopt(const JsonView& json, std::string_view compressed, std::uint64_t length, ReadBudget& budget);

} // namespace sinew::gltf
