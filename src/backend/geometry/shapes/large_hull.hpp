#pragma once

#include "shape_builder.hpp"

// A shape of our own for the hulls that Jolt's cannot hold: it keeps 256 corners, and drops the rest.

namespace sinew::geometry {

/// For a shape whose geometry is a ConvexHull. Its edges are not rounded.
ShapeRef make_large_hull(const ShapeData& hull);

} // namespace sinew::geometry
