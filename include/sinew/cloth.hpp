#pragma once

#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/material.hpp>
#include <sinew/pose.hpp>
#include <sinew/shape.hpp>

#include <glm/ext/matrix_float4x4.hpp>

#include <cstdint>
#include <optional>
#include <vector>

// Cloth, ropes and soft bodies are one kind of object; docs/cloth.md has the whole story.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types cloth
/// A sheet, a rope or a closed soft body: vertices that keep their distances.
struct ClothDesc {
    std::vector<glm::vec3> vertices{};      ///< m. At rest. Those at one place are welded.
    std::vector<std::uint32_t> triangles{}; ///< Three vertices for each, counter-clockwise from outside.
    std::vector<std::uint32_t> segments{};  ///< Two vertices for each piece of rope.
    std::vector<std::uint32_t> pinned{};    ///< The vertices that stay where its pose or its skin puts them.
    glm::vec3 position{0};                  ///< m.
    glm::quat rotation = no_rotation;

    std::optional<float> mass{};        ///< kg. By default 0.2 for each m^2, and 0.1 for each m of rope.
    float stretch_stiffness = infinity; ///< N for a strain of 1: of a rope, or of each m of width.
    float bend_stiffness = 2e-05F;      ///< N m^2: of a rope, or of each m of width.
    float pressure = 0;                 ///< Pa of the gas in a closed mesh at rest. It rises as the volume falls.
    float volume_stiffness = 0;         ///< Pa. The bulk modulus of a closed mesh; up to infinity.
    float linear_damping = 1;           ///< 1/s.
    float drag_coefficient = 1;         ///< Against the air, which is still where no wind blows.
    float gravity_factor = 1;
    float substep_rate = 600; ///< Hz. 60 to 10,000. More carry heavier loads.

    float radius = 0.01F;         ///< m that each vertex keeps from bodies.
    MaterialRef material{};       ///< Gives its friction, and in water an open mesh's density.
    std::optional<Layer> layer{}; ///< By default that of dynamic bodies.
    LayerMask ignored_layers{};   ///< It passes through these, whatever its layer collides with.

    /// m that each vertex may stray from its pose or skin, or empty. 0 pins it, and infinity frees it.
    std::vector<float> max_distances{};
    std::vector<std::uint32_t> skin_joints{}; ///< Four for each vertex, or empty.
    std::vector<float> skin_weights{};        ///< One for each of those. They need not sum to 1.

    bool can_sleep = true;
    std::uint64_t user_data = 0;
    std::uint32_t game_id = 0; ///< From 1 to the world's max_game_id, or 0 for none.
};

/// A cloth as a whole, as it is now.
struct ClothState {
    std::uint32_t vertex_count = 0; ///< As described, before welding.
    std::uint32_t joint_count = 0;  ///< One more than the highest of its skin_joints, or 1 with no skin.
    float mass = 0;                 ///< kg.
    float volume = 0;               ///< m^3. 0 unless the mesh is closed.
    glm::vec3 bounds_min{0};        ///< m. The corners of the box around its vertices.
    glm::vec3 bounds_max{0};        ///< m.
    bool asleep = false;
    bool enabled = true;
};

/// Where a ray meets a cloth.
struct ClothHit {
    ClothId cloth{};
    std::uint32_t triangle = 0; ///< As described.
    float distance = 0;         ///< m.
    glm::vec3 position{0};      ///< m.
    glm::vec3 normal{0};        ///< Unit length, on the side that the ray came from.
};
// END generated

} // namespace sinew
