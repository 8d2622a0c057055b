#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

// Which faces of a one-way body are solid.

namespace sinew {

/// The cosine of the widest angle, 60 degrees, between a one-way body's direction and a face of it that is solid.
inline constexpr float one_way_cosine = 0.5F;

/// Whether a body with that BodyDesc::one_way and rotation is solid where its unit normal in the world is `outwards`.
inline bool is_solid_side(glm::vec3 one_way, glm::quat rotation, glm::vec3 outwards) {
    if (one_way == glm::vec3(0)) return true;
    return glm::dot(rotation * glm::vec3(glm::normalize(glm::dvec3(one_way))), outwards) >= one_way_cosine;
}

} // namespace sinew
