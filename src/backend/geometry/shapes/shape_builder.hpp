#pragma once

#include "shapes/shape_data.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

// Translates Sinew's shapes into Jolt's, and keeps each translation with its shape.

namespace sinew::geometry {

using ShapeRef = JPH::RefConst<JPH::Shape>;

/// The user data of a Jolt mesh that is closed.
inline constexpr JPH::uint64 encloses_volume = 1;

/// The one translation of a shape for Jolt; null gives an empty shape. Built once, and safe on any thread.
Result<ShapeRef> native_shape(const ShapeData* shape);

/// The same, with its centre of mass where the body's is. In Jolt the centre belongs to the shape.
Result<ShapeRef> native_shape(const ShapeData* shape, glm::vec3 center_of_mass);

} // namespace sinew::geometry
