#pragma once

#include <sinew/handle.hpp>
#include <sinew/shape.hpp>

#include <cstdint>
#include <optional>
#include <vector>

// Gravity that differs from place to place. A zone is a force generator; docs/gravity.md has the whole story.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types gravity
/// Which way a gravity zone pulls: in one direction, or to the nearest point of something.
enum class GravityType : std::uint8_t {
    Directional, ///< Along `direction`.
    Point,       ///< Its `center`.
    Disc,        ///< A filled circle of `radius`, in its XZ plane.
    Torus,       ///< The rim of that circle.
    Line,        ///< The segments from each of `points` to the next.
    Shaped,      ///< Its `shape`.
};

/// Gravity as in OMI_physics_gravity, for bodies and for all characters, times their gravity_factor.
struct GravityZone {
    GravityType type = GravityType::Directional;
    float acceleration = 9.81F; ///< m/s^2. A negative one pushes away.
    glm::vec3 center{0};        ///< m. With `rotation`, the frame of the fields that follow.
    glm::quat rotation = no_rotation;
    glm::vec3 direction{0, -1, 0}; ///< Not zero.
    /// m at which it has `acceleration`, under the inverse-square law. With 0 it has that everywhere.
    float unit_distance = 0;
    float radius = 1;                ///< m.
    std::vector<glm::vec3> points{}; ///< m.
    Shape shape{};                   ///< It has no plane or height field.
    int priority = 0;                ///< Higher ones come first, and the world's gravity last.
    bool replace = false;            ///< Discards the zones that came before it.
    bool stop = false;               ///< Leaves out the zones after it, and the world's gravity.
    /// A body in whose frame the zone and its volume are, and with which it is destroyed.
    std::optional<BodyId> carrier{};
};
// END generated

} // namespace sinew
