#pragma once

#include "shapes/shape_builder.hpp"
#include "uses_geometry.hpp"

// Of two bodies that a continuous body would hit at the same instant, Jolt takes the one that its tree lists first.
// That depends on the tree's history, which no snapshot holds.

namespace sinew::jolt {

/// The same shape, but its sweeps reach each body a hair later the higher that body's index.
ShapeRef with_ordered_sweeps(const JPH::Shape& shape);

/// Call once, after start_library.
void register_ordered_sweeps();

} // namespace sinew::jolt
