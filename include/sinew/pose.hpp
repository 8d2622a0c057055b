#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/vector_float3.hpp>

#include <cstddef>

namespace sinew {

static_assert(sizeof(glm::vec3) == 12 && offsetof(glm::quat, w) == 12,
              "Sinew needs glm's default layout: packed vectors, and quaternions stored as x, y, z, w");

inline constexpr glm::quat no_rotation = glm::quat::wxyz(1, 0, 0, 0);

/// A rigid placement, in metres. Any finite, non-zero quaternion is accepted and normalised.
struct Pose {
    glm::vec3 position{0};
    glm::quat rotation = no_rotation;

    friend bool operator==(const Pose&, const Pose&) = default;
};

} // namespace sinew
