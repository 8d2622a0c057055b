#pragma once

#include "shapes/shape_data.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

// From Jolt's name for a part of a shape back to the surface that has its material and filter.

namespace sinew::geometry {

/// Which of the shape's surfaces a contact or hit is on.
std::uint32_t surface_at(const ShapeData* shape, const JPH::Shape& native, const JPH::SubShapeID& id);

} // namespace sinew::geometry
