#pragma once

#include <sinew/error.hpp>
#include <sinew/joint.hpp>
#include <sinew/shape.hpp>

#include <array>
#include <cstdint>
#include <vector>

// Geometry for an engine's own renderer; docs/debug-drawing.md says what each overlay shows. A world keeps nothing for
// it, so it costs nothing until it is called. Each function appends to `lists`, and counts as a const call on a world.

namespace sinew {

class Scene;
class World;

struct DebugVertex {
    glm::vec3 position{0};               ///< m.
    std::array<std::uint8_t, 4> color{}; ///< Red, green and blue in sRGB, then opacity.
};

struct DebugLists {
    std::vector<DebugVertex> lines{};     ///< Two for each line.
    std::vector<DebugVertex> triangles{}; ///< Three for each triangle, counter-clockwise as seen from outside.

    /// Keeps the memory for the next frame.
    void clear() {
        lines.clear();
        triangles.clear();
    }
};

// BEGIN generated from schema/ by ./dev generate: types drawing
struct DebugOptions {
    bool colliders = false;       ///< As outlines, coloured by state.
    bool solid_colliders = false; ///< As triangles, likewise.
    bool centers_of_mass = false;
    bool contacts = false;
    bool joints = false;
    bool velocities = false;
    bool forces = false; ///< Springs, and while force inspection is on what generators did in the last tick.

    float marker_size = 0.2F;    ///< m of a normal, of a frame's axis, and of the radius of an angular limit.
    float velocity_scale = 0.2F; ///< m of arrow for each m/s.
    float force_scale = 0.05F;   ///< m of arrow for each N/kg.
    float plane_size = 100;      ///< m of an unbounded plane that are drawn, around its origin.

    bool animation = false; ///< For a scene: bones, IK, planted feet and spring bones.
};
// END generated

/// In world space, at the interpolated poses.
Result<> debug_draw(const World& world, const DebugOptions& options, DebugLists& lists);
/// The same for a scene's world, and what only the scene knows.
Result<> debug_draw_scene(const Scene& scene, const DebugOptions& options, DebugLists& lists);

/// One shape in its own frame and in white, by `colliders` and `solid_colliders`: for a renderer to keep and instance.
Result<> debug_draw_shape(const Shape& shape, const DebugOptions& options, DebugLists& lists);
/// The lines that show one joint's limits, in the frame that it has on `a`.
Result<> debug_draw_limits(const JointDesc& joint, const DebugOptions& options, DebugLists& lists);

} // namespace sinew
