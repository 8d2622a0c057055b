#pragma once

#include "support.hpp"

#include <sinew/scene.hpp>

#include <glm/gtc/quaternion.hpp>

namespace sinew::test {

inline constexpr float dt = 1.0F / 60;
inline constexpr glm::vec3 up{0, 1, 0};

inline Scene make_scene(const SceneDesc& desc, glm::vec3 gravity = {0, -g, 0}) {
    return ok(Scene::create(
        desc, on_tested_backend({.require_backend = true, .threads = 1, .physics = {.gravity = gravity}})));
}

inline void run_ticks(Scene& scene, int ticks) {
    for (; ticks > 0; --ticks) ok(scene.step());
}

inline glm::vec3 position(const Scene& scene, NodeIndex node) {
    return ok(scene.world_transform(node)).translation;
}

inline glm::quat rotation(const Scene& scene, NodeIndex node) {
    return ok(scene.world_transform(node)).rotation;
}

inline float angle_between(glm::quat a, glm::quat b) {
    const glm::quat difference = a * glm::conjugate(b);
    return 2 * std::atan2(glm::length(glm::vec3(difference.x, difference.y, difference.z)), std::abs(difference.w));
}

/// Moves a node at an even speed.
inline TrackDesc slide(NodeIndex node, glm::vec3 from, glm::vec3 to, float seconds = 1) {
    return {.node = node, .times = {0, seconds}, .values = {from.x, from.y, from.z, to.x, to.y, to.z}};
}

inline TrackDesc spin(NodeIndex node, glm::quat from, glm::quat to, float seconds = 1) {
    return {.node = node,
            .property = TrackProperty::Rotation,
            .times = {0, seconds},
            .values = {from.x, from.y, from.z, from.w, to.x, to.y, to.z, to.w}};
}

inline std::vector<NodeIndex> changed(const Scene& scene) {
    std::vector<NodeIndex> nodes(scene.changed_nodes().begin(), scene.changed_nodes().end());
    std::ranges::sort(nodes);
    return nodes;
}

} // namespace sinew::test
