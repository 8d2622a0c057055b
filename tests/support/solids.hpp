#pragma once

#include "support.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace sinew::test {

inline constexpr float tick = 1.0F / 60;
inline constexpr MotionType fixed = MotionType::Static;
inline constexpr MotionType kinematic = MotionType::Kinematic;

/// Does not bounce.
inline MaterialRef dull(float friction = 0.6F) {
    return Material{.restitution = 0, .static_friction = friction, .dynamic_friction = friction};
}

inline glm::vec3 spin(const World& world, BodyId body) {
    return ok(world.body_state(body)).angular_velocity;
}

inline glm::quat rotation(const World& world, BodyId body) {
    return ok(world.pose(body)).rotation;
}

inline std::vector<glm::vec3> corners(glm::vec3 size, glm::vec3 center = {0, 0, 0}) {
    std::vector<glm::vec3> points;
    points.reserve(8);
    for (int i = 0; i < 8; ++i) points.push_back(center + size * (glm::vec3(i & 1, (i >> 1) & 1, i >> 2) - 0.5F));
    return points;
}

/// Adds a closed box that faces outwards.
inline TriangleMesh box_mesh(glm::vec3 size, glm::vec3 center = {0, 0, 0}, TriangleMesh mesh = {}) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3 corner : corners(size, center)) mesh.vertices.push_back(corner);
    constexpr std::array<std::array<std::uint32_t, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (const auto& [a, b, c, d] : faces) {
        for (const std::uint32_t corner : {a, b, c, a, c, d}) mesh.indices.push_back(first + corner);
    }
    return mesh;
}

/// A flat square about the origin that faces up.
inline TriangleMesh grid_mesh(std::uint32_t cells, float size) {
    TriangleMesh mesh;
    const std::uint32_t side = cells + 1;
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const std::uint32_t row = i / side;
        const glm::vec2 place = (glm::vec2(i % side, row) / static_cast<float>(cells) - 0.5F) * size;
        mesh.vertices.emplace_back(place.x, 0, place.y);
        if (i % side == cells || row == cells) continue;
        mesh.indices.insert(mesh.indices.end(), {i, i + side, i + side + 1, i, i + side + 1, i + 1});
    }
    return mesh;
}

/// The same surface with no vertex shared, as exporters write flat-shaded meshes.
inline TriangleMesh split_vertices(const TriangleMesh& mesh) {
    TriangleMesh split;
    for (const std::uint32_t index : mesh.indices) {
        split.indices.push_back(static_cast<std::uint32_t>(split.vertices.size()));
        split.vertices.push_back(mesh.vertices[index]);
    }
    return split;
}

inline HeightField flat_field(std::uint32_t columns, std::uint32_t rows, float height = 0) {
    return {.columns = columns, .rows = rows, .heights = std::vector(std::size_t{columns} * rows, height)};
}

inline Shape moved(const Shape& shape, glm::vec3 position, glm::quat rotation = no_rotation) {
    return Compound{{{.shape = shape, .position = position, .rotation = rotation}}};
}

} // namespace sinew::test
