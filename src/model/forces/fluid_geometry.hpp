#pragma once

#include "shapes/shape_data.hpp"

// What air and water need to know of a shape, all in the shape's own frame.

namespace sinew {

struct Submerged {
    double volume = 0;
    glm::dvec3 centroid{0};
};

/// The part of the shape where dot(up, p) < level, for a unit `up`.
Submerged submerged(const ShapeData& shape, glm::dvec3 up, double level);

/// The area of its shadow along a unit direction. Parts do not shade each other.
double shadow_area(const ShapeData& shape, glm::dvec3 direction);

} // namespace sinew
