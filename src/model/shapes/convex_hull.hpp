#pragma once

#include "triangles.hpp"

#include <glm/ext/vector_int3_sized.hpp>

#include <span>

// The convex hull of a point cloud, from which a ConvexHull shape gets its mass and its triangles.

namespace sinew {

/// Whole-number coordinates over the bounds of a point cloud. On them tests of planes are exact, and so is the hull.
class HullGrid {
public:
    explicit HullGrid(std::span<const glm::vec3> points);

    [[nodiscard]] glm::i64vec3 cell_of(glm::vec3 point) const;
    [[nodiscard]] glm::dvec3 origin() const { return low_; }
    [[nodiscard]] glm::dvec3 step() const;

private:
    glm::dvec3 low_;
    glm::dvec3 high_;
};

/// Of a counter-clockwise triangle on the grid. It is not normalised.
inline glm::i64vec3 grid_normal(glm::i64vec3 a, glm::i64vec3 b, glm::i64vec3 c) {
    const glm::i64vec3 u = b - a;
    const glm::i64vec3 v = c - a;
    return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

inline std::int64_t grid_height(glm::i64vec3 normal, glm::i64vec3 offset) {
    return normal.x * offset.x + normal.y * offset.y + normal.z * offset.z;
}

/// The hull's surface, facing outwards, over those of the finite points that are its corners.
/// Fails if the points span no volume.
Result<Triangles> convex_hull(std::span<const glm::vec3> points);

} // namespace sinew
