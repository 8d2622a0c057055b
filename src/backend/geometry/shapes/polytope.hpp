#pragma once

#include "extreme_points.hpp"
#include "shapes/convex_hull.hpp"

#include <optional>

// A convex hull of any size, arranged so that a question about it takes a few steps. Its corners lie on the grid on
// which the hull was found, where it is exactly convex.

namespace sinew::geometry {

/// Points are measured from its centroid.
class Polytope {
public:
    /// The corners of a flat side, counter-clockwise from outside. Jolt needs room for as many again to clip it.
    struct Outline {
        static constexpr std::size_t most_corners = 16;
        std::array<glm::dvec3, most_corners> corners;
        std::size_t size = 0;
    };

    Polytope(const Triangles& hull, const HullGrid& grid);

    [[nodiscard]] glm::dvec3 centroid() const { return centroid_; }
    [[nodiscard]] double volume() const { return volume_; }
    [[nodiscard]] double inner_radius() const { return inner_radius_; }

    [[nodiscard]] glm::dvec3 support(glm::dvec3 direction) const { return corners_[corners_.farthest(direction)]; }
    /// Of the sides at the support point, the one that best faces the direction.
    [[nodiscard]] Outline side_towards(glm::dvec3 direction) const;

    /// The plane p . x = 1 of the face through which the line from the centroid to the point leaves.
    [[nodiscard]] glm::dvec3 plane_towards(glm::dvec3 point) const { return planes_[planes_.farthest(point)]; }
    /// The fraction of `travel`, below `reach`, at which a ray enters; 0 if it starts inside.
    [[nodiscard]] std::optional<double> enter(glm::dvec3 origin, glm::dvec3 travel, double reach) const;

private:
    struct Surface;
    /// Triangles that are flat but for rounding, on which the hull can rest.
    struct Side {
        glm::dvec3 normal;
        std::uint32_t first_corner; ///< In outlines_.
        std::uint32_t corners;
    };

    void find_planes(const Surface& surface);
    void find_sides(const Surface& surface);
    void add_side(glm::dvec3 normal, std::span<const std::uint32_t> members);

    glm::dvec3 centroid_{0};
    double volume_ = 0;
    double inner_radius_ = 0;
    double flatness_ = 0; ///< m. How far a side's corners may be from its plane.
    ExtremePoints corners_;
    ExtremePoints planes_; ///< The corners of the polar polyhedron, whose edges join faces that meet.
    std::vector<Side> sides_;
    std::vector<std::uint32_t> outlines_;
    IndexLists sides_at_corner_;
};

} // namespace sinew::geometry
