#pragma once

#include "lanes/wide.hpp"

#include <Jolt/Physics/Collision/Shape/SubShapeID.h>

#include <span>

// What the collision routines give: the place where two convex pieces, a and b, meet.

namespace sinew::substep {

inline constexpr std::size_t most_points = 4;

/// Positions are along the world's axes, from the centre of mass of the first body.
struct Patch {
    Vec3 normal; ///< From a towards b.
    /// Midway between the surfaces. The fourth number is the gap in m, which is negative where they overlap.
    std::array<Quad, most_points> points;
    std::uint32_t count = 0;
    JPH::SubShapeID part_a;
    JPH::SubShapeID part_b;

    void add(Vec3Arg point, float gap) { points[count++] = Quad(point, gap); }
    /// Takes all of the points, or the deepest and the three that span the most area with it.
    void choose_from(std::span<const Quad> candidates);
};

} // namespace sinew::substep
