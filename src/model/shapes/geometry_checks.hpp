#pragma once

#include <sinew/shape.hpp>

#include <string_view>

// The checks of each kind of Geometry, made once when a Shape is built.

namespace sinew {

/// Below this, in metres, a solver working in floats cannot tell a shape from a point.
inline constexpr float smallest_length = 1e-6F;

/// Checks the values and array sizes. Whether a hull or mesh is degenerate shows only when it is built.
Result<> check_geometry(const Geometry& geometry);

/// As messages name it, such as "convex hull".
std::string_view geometry_name(const Geometry& geometry);

} // namespace sinew
