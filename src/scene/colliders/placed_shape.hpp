#pragma once

#include <sinew/shape.hpp>

#include <glm/mat3x3.hpp>

// Puts a shape under a node's matrix. A CompoundChild holds no shear, so shear takes a singular value decomposition.

namespace sinew {

/// The shape under any invertible `stretch`, shear included, and then at `pose`.
CompoundChild placed(const Shape& shape, const glm::dmat3& stretch, const Pose& pose);

} // namespace sinew
