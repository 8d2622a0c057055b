#pragma once

#include "gallery.hpp"

#include <sinew/gltf_meshes.hpp>

#include <glm/ext/matrix_float4x4.hpp>

namespace sinew::play {

/// Orbits a point, with Y up.
struct Camera {
    glm::vec3 target{0, 1, 0};
    float distance = 10; ///< m.
    float yaw = 0.5F;    ///< Radians about Y. At 0 it looks along -Z.
    float pitch = 0.35F; ///< Radians above the level.
    float aspect = 1;    ///< The view's width over its height.

    [[nodiscard]] glm::quat rotation() const;
    [[nodiscard]] glm::vec3 eye() const;
    [[nodiscard]] glm::mat4 view_projection() const;

    // Places and moves in the view go from -1 to 1 across it, with Y up.
    [[nodiscard]] Ray ray_through(glm::vec2 place) const;
    void orbit(glm::vec2 move);
    void pan(glm::vec2 move);
    void zoom(float notches);
};

/// A view of what moves in the scene, or else of all that it has.
gallery::View view_of(const Scene& scene, const GltfMeshes& meshes);

} // namespace sinew::play
