#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// Finds the corner of a convex polyhedron that is farthest in a direction. On such a shape a corner with no better
// neighbour is the best of all, so the search climbs along edges, from a start that a cube map has for the direction.

namespace sinew::geometry {

/// A list of numbers for each of several owners, all in one array.
class IndexLists {
public:
    using Entry = std::array<std::uint32_t, 2>; ///< An owner, and a number in its list.

    IndexLists() = default;
    /// Each list comes out sorted, with no repeats.
    IndexLists(std::size_t owners, std::vector<Entry> entries);

    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t owner) const {
        return {items_.data() + starts_[owner], items_.data() + starts_[owner + 1]};
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> items_;
};

class ExtremePoints {
public:
    ExtremePoints() = default;
    /// Each edge is listed from both ends.
    ExtremePoints(std::vector<glm::dvec3> points, std::vector<IndexLists::Entry> edges);

    /// It depends on the direction alone, never on earlier searches.
    [[nodiscard]] std::uint32_t farthest(glm::dvec3 direction) const;
    [[nodiscard]] glm::dvec3 operator[](std::uint32_t index) const { return points_[index]; }

private:
    [[nodiscard]] std::uint32_t climb(std::uint32_t from, glm::dvec3 direction) const;

    std::vector<glm::dvec3> points_;
    IndexLists neighbours_;
    std::size_t side_ = 0; ///< Cells along an edge of the cube map.
    std::vector<std::uint32_t> starts_;
};

} // namespace sinew::geometry
