#include "surroundings.hpp"

#include "sort_unique.hpp"
#include "world_core.hpp"

#include <cmath>

namespace sinew {
namespace {

/// Cells are 4 m to 4,096 m wide. In a larger box the narrow phase would lose small bodies to rounding.
constexpr std::size_t cell_levels = 11;

float cell_width(std::size_t level) {
    return static_cast<float>(4U << level);
}

const Shape& loose_cell(std::size_t level) {
    static const auto boxes = [] {
        std::array<Shape, cell_levels> all;
        for (std::size_t each = 0; each < cell_levels; ++each) all[each] = Box{glm::vec3(1.5F * cell_width(each))};
        return all;
    }();
    return boxes[level];
}

} // namespace

void Surroundings::add(glm::vec3 center, double radius) {
    std::size_t level = 0;
    while (level + 1 < cell_levels && cell_width(level) < 4 * radius) ++level;
    const float width = cell_width(level);
    const auto middle = [&](float place) { return (std::floor(place / width) + 0.5F) * width; };
    const Cell cell{level, {middle(center.x), middle(center.y), middle(center.z)}};
    // Debris comes in bursts, so most repeats are neighbours.
    if (cells_.empty() || cells_.back() != cell) cells_.push_back(cell);
}

Result<std::span<const std::uint32_t>> Surroundings::find_bodies(const WorldCore& real) {
    sort_unique(cells_);
    bodies_.clear();
    for (const Cell& cell : cells_) {
        const backend::Query query{.shape = &loose_cell(cell.level),
                                   .start = {{cell.center[0], cell.center[1], cell.center[2]}},
                                   .layers = LayerMask::all()};
        SINEW_TRY(real.backend->overlap(query, bodies_));
    }
    sort_unique(bodies_);
    std::erase_if(bodies_, [&](std::uint32_t body) { return real.state.bodies[body].config.query_only; });
    return std::span<const std::uint32_t>(bodies_);
}

} // namespace sinew
