#pragma once

#include "accessors.hpp"

#include <cstdint>
#include <vector>

namespace sinew::gltf {

inline constexpr std::uint64_t list_mode = 4;

/// Modes below list_mode are points and lines.
std::uint64_t read_mode(const JsonView& primitive);

/// The primitive's indices, checked, or else each vertex in turn.
std::vector<std::uint32_t> read_corners(Accessors& accessors, const JsonView& primitive, std::size_t vertex_count);

/// Three corners for each triangle of a list, strip or fan.
std::vector<std::uint32_t> triangle_list(std::vector<std::uint32_t> corners, std::uint64_t mode);

/// Whether its positions exist only in Draco's form.
bool needs_draco(const JsonView& root, const JsonView& primitive);

} // namespace sinew::gltf
