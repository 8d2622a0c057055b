#pragma once

#include <sinew/shape.hpp>

#include <array>
#include <cstdint>
#include <vector>

// Indexed triangles, the common form of meshes, hulls, height fields and planes that have edges or two sides.

namespace sinew {

struct Triangles {
    std::vector<glm::vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> corners;
    std::vector<std::uint32_t> material_slots; ///< One for each triangle, or empty.
    /// In order, the numbers of the mesh's or height field's triangles that are left out. The rest count past them.
    std::vector<std::uint32_t> left_out{};
};

/// The number that each triangle has in the mesh or height field that it came from.
std::vector<std::uint32_t> given_numbers(const Triangles& triangles);

/// Merges equal vertices and drops triangles with no area. Exporters split vertices along every seam of
/// normals or textures, and a solver would take each such seam for an edge to bump on.
Triangles welded(const TriangleMesh& mesh);

/// Whether every edge is met by as many running the other way.
bool is_closed(const Triangles& triangles);

/// Leaves out each triangle that has a hole at a corner.
Triangles triangulate(const HeightField& field);
/// For any plane but the unbounded one-sided kind, which is solid. In the plane's own frame, where it faces +Y.
Triangles triangulate(const Plane& plane);

/// Where a plane lies, as a pose of the XZ plane.
Pose plane_frame(const Plane& plane);
bool is_half_space(const Plane& plane);

} // namespace sinew
