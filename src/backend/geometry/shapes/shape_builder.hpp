#pragma once

#include "shapes/shape_data.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>
#include <Jolt/Physics/PhysicsSettings.h>

#include <algorithm>
#include <bit>

// Translates Sinew's shapes into Jolt's, and keeps each translation with its shape.

namespace sinew::geometry {

using ShapeRef = JPH::RefConst<JPH::Shape>;

/// The user data of a Jolt mesh that is closed.
inline constexpr JPH::uint64 encloses_volume = 1;

/// A mesh with tiny triangles is built this much larger, and scaled back.
inline constexpr float mesh_enlargement = 1024;

/// Cells along a side of the blocks within which a Jolt height field rounds its heights.
inline constexpr JPH::uint field_block_size = 2;

/// m. The most by which a Jolt height field has rounded a height, which it keeps as its user data.
inline float height_rounding(const JPH::Shape& field) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(field.GetUserData()));
}

/// Jolt rounds edges off, which makes contacts cheaper. This keeps the rounding slight on small shapes.
inline float rounding(float smallest_half_size) {
    return std::min(JPH::cDefaultConvexRadius, smallest_half_size / 10);
}

/// The shape that Jolt makes of the settings, or its reason for making none.
Result<ShapeRef> create(const JPH::ShapeSettings& settings);

/// For a mesh or height field: whether the part uses its leaf's mirrored form or its plain one. None if it is sheared,
/// and so has a form of its own.
std::optional<bool> shares_mirrored_leaf(const ShapePart& part);

/// The one translation of a shape for Jolt; null gives an empty shape. Built once, and safe on any thread.
Result<ShapeRef> native_shape(const ShapeData* shape);
/// Null if it has yet to be built.
ShapeRef native_shape_if_built(const ShapeData* shape);

/// Wraps the shape, unless its centre of mass is there. In Jolt the centre belongs to the shape.
void move_center_of_mass(ShapeRef& shape, glm::vec3 center);

} // namespace sinew::geometry
