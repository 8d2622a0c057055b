#include "camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::play {
namespace {

/// The tangent of half the vertical angle of view. It widens in a narrow view, which would cut off the sides.
float half_height(float aspect) {
    return std::clamp(0.5F / aspect, 0.41F, 1.0F);
}

struct Extent {
    glm::vec3 low{infinity};
    glm::vec3 high{-infinity};

    void add(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
};

void add_bodies(Extent& extent, const World& world, bool fixed) {
    DebugLists outline;
    for (const BodyId body : world.bodies()) {
        const BodyDesc desc = world.body_desc(body).value();
        if ((desc.motion == MotionType::Static) != fixed) continue;
        outline.clear();
        debug_draw_shape(desc.shape, {.colliders = true, .plane_size = 1}, outline);
        for (const DebugVertex& vertex : outline.lines) extent.add(desc.position + desc.rotation * vertex.position);
    }
}

} // namespace

glm::quat Camera::rotation() const {
    return glm::angleAxis(yaw, glm::vec3(0, 1, 0)) * glm::angleAxis(-pitch, glm::vec3(1, 0, 0));
}

glm::vec3 Camera::eye() const {
    return target + rotation() * glm::vec3(0, 0, distance);
}

glm::mat4 Camera::view_projection() const {
    return glm::perspective(2 * std::atan(half_height(aspect)), aspect, distance / 30, distance * 300) *
           glm::lookAt(eye(), target, glm::vec3(0, 1, 0));
}

Ray Camera::ray_through(glm::vec2 place) const {
    return {eye(), glm::normalize(rotation() * glm::vec3(place * glm::vec2(aspect, 1) * half_height(aspect), -1))};
}

void Camera::orbit(glm::vec2 move) {
    yaw -= 2 * move.x * aspect;
    pitch = std::clamp(pitch - 2 * move.y, -1.5F, 1.5F);
}

void Camera::pan(glm::vec2 move) {
    target -= rotation() * glm::vec3(move * glm::vec2(aspect, 1) * half_height(aspect) * distance, 0);
}

void Camera::zoom(float notches) {
    distance = std::clamp(distance * std::pow(0.87F, notches), 0.01F, 1e5F);
}

gallery::View view_of(const Scene& scene, const GltfMeshes& meshes) {
    const World& world = scene.world();
    Extent extent;
    add_bodies(extent, world, false);
    for (const ClothId cloth : world.cloths()) {
        extent.add(world.cloth_state(cloth)->bounds_min);
        extent.add(world.cloth_state(cloth)->bounds_max);
    }
    // What falls should be seen to land.
    if (!extent.empty()) {
        const glm::vec3 under((extent.low.x + extent.high.x) / 2, extent.low.y, (extent.low.z + extent.high.z) / 2);
        if (const auto ground = world.cast_ray({.origin = under}, {.layers = {Layer::Static, Layer::Terrain}});
            ground && *ground)
            extent.add((*ground)->position);
    }
    const bool anything_moves = !extent.empty();
    for (const NodeMesh& node : anything_moves ? std::span<const NodeMesh>() : meshes.nodes) {
        std::vector<glm::mat4> joints(node.skin ? scene.joint_matrix_count(*node.skin).value_or(0) : 0);
        if (node.skin) scene.joint_matrices(*node.skin, joints);
        const glm::mat4 matrix = joints.empty() ? scene.interpolated_matrix(node.node).value() : joints.front();
        for (const MeshPrimitive& primitive : meshes.meshes[node.mesh]) {
            for (const glm::vec3 position : primitive.positions) extent.add(matrix * glm::vec4(position, 1));
        }
    }
    if (extent.empty()) add_bodies(extent, world, true);
    if (extent.empty()) return {};
    return {(extent.low + extent.high) / 2.0F, std::clamp(1.6F * glm::distance(extent.low, extent.high), 0.1F, 1e5F)};
}

} // namespace sinew::play
