#pragma once

#include <sinew/shape.hpp>

#include <glm/ext/vector_double3.hpp>

// From a point to the nearest point of something. Each result is that offset.

namespace sinew {

glm::dvec3 offset_to_segment(glm::dvec3 a, glm::dvec3 b, glm::dvec3 point);

/// Zero inside a convex part, while a mesh is only a surface. The shape has no plane or height field. It visits every
/// part and triangle.
glm::dvec3 offset_to_shape(const Shape& shape, glm::dvec3 point);

} // namespace sinew
