#pragma once

#include "triangles.hpp"

#include <span>

// The convex hull of a point cloud, from which a ConvexHull shape gets its mass and its triangles.

namespace sinew {

/// The hull's surface, facing outwards, over those of the finite points that are its corners.
/// Fails if the points span no volume.
Result<Triangles> convex_hull(std::span<const glm::vec3> points);

} // namespace sinew
