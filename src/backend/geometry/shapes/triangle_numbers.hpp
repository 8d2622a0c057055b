#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <cstdint>
#include <optional>
#include <span>

// From Jolt's name for a triangle back to the user's number. Jolt's own data for each triangle would serve, but it
// moves the leaves of the tree, whose places are the names, by which contacts are ordered and saved: every result on a
// mesh would change. So the numbers go in a table behind the finished tree, where they are copied and saved with it.

namespace sinew::geometry {

/// For a mesh that has just been made from `settings` and is not yet shared. `given` are the triangles before any was
/// dropped, and `numbers` theirs.
void number_triangles(const JPH::MeshShape& mesh, const JPH::MeshShapeSettings& settings,
                      const JPH::IndexedTriangleList& given, std::span<const std::uint32_t> numbers);

/// None for an id that is not of this mesh.
std::optional<std::uint32_t> triangle_number(const JPH::MeshShape& mesh, const JPH::SubShapeID& id);

} // namespace sinew::geometry
