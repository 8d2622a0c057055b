#pragma once

#include <sinew/shape.hpp>

#include <glm/mat3x3.hpp>

namespace sinew::gltf {

/// The shape under any invertible `stretch`, shear included, and then at `pose`.
CompoundChild placed(const Shape& shape, const glm::dmat3& stretch, const Pose& pose);

} // namespace sinew::gltf
