#pragma once

#include <sinew/backend.hpp>

#include <compare>

namespace sinew {

struct WorldCore;

/// Finds the real bodies near a set of balls, with one query for each cell of a grid that has any. The grid is loose,
/// as in Thatcher Ulrich's "Loose Octrees": a ball counts only in the cell that holds its centre, on a level whose
/// cells are at least four radii wide, and the query reaches a quarter of a cell beyond each side.
class Surroundings {
public:
    void clear() { cells_.clear(); }
    void add(glm::vec3 center, double radius);
    /// Sorted indices, valid until the next call. Those that nothing bumps into are left out.
    Result<std::span<const std::uint32_t>> find_bodies(const WorldCore& real);

private:
    struct Cell {
        std::size_t level;
        std::array<float, 3> center;

        friend auto operator<=>(const Cell&, const Cell&) = default;
    };

    std::vector<Cell> cells_;
    std::vector<std::uint32_t> bodies_;
};

} // namespace sinew
