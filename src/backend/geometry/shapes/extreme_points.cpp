#include "extreme_points.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sinew::geometry {

IndexLists::IndexLists(std::size_t owners, std::vector<Entry> entries) : starts_(owners + 1) {
    std::ranges::sort(entries, {}, [](const Entry& entry) { return std::uint64_t{entry[0]} << 32 | entry[1]; });
    entries.erase(std::ranges::unique(entries).begin(), entries.end());
    items_.reserve(entries.size());
    for (const auto [owner, item] : entries) {
        ++starts_[owner + 1];
        items_.push_back(item);
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

ExtremePoints::ExtremePoints(std::vector<glm::dvec3> points, std::vector<IndexLists::Entry> edges)
    : points_(std::move(points)), neighbours_(points_.size(), std::move(edges)),
      side_(1 + static_cast<std::size_t>(std::sqrt(static_cast<double>(points_.size()) / 12))) {
    const auto middle = [&](std::size_t cell) {
        return static_cast<double>(2 * cell + 1) / static_cast<double>(side_) - 1;
    };
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        glm::dvec3 direction(0);
        direction[axis] = face % 2 == 0 ? 1 : -1;
        // A climb could not leave the middle of a flat side that faces straight away, so it starts on the near side.
        const auto best = std::ranges::max_element(points_, {}, [&](glm::dvec3 p) { return glm::dot(p, direction); });
        auto start = static_cast<std::uint32_t>(best - points_.begin());
        for (std::size_t cell = 0; cell < side_ * side_; ++cell) {
            direction[(axis + 1) % 3] = middle(cell / side_);
            direction[(axis + 2) % 3] = middle(cell % side_);
            start = climb(start, direction);
            starts_.push_back(start);
        }
    }
}

std::uint32_t ExtremePoints::farthest(glm::dvec3 direction) const {
    const glm::dvec3 size = glm::abs(direction);
    int axis = size.y > size.x ? 1 : 0;
    if (size.z > size[axis]) axis = 2;
    const auto cell = [&](int other) {
        const double place = (direction[other % 3] / size[axis] + 1) / 2 * static_cast<double>(side_);
        // No direction at all gives NaN, and so the first cell.
        return place > 0 ? static_cast<std::size_t>(std::min(place, static_cast<double>(side_ - 1))) : 0;
    };
    const std::size_t face = 2 * static_cast<std::size_t>(axis) + (direction[axis] < 0 ? 1 : 0);
    return climb(starts_[(face * side_ + cell(axis + 1)) * side_ + cell(axis + 2)], direction);
}

std::uint32_t ExtremePoints::climb(std::uint32_t from, glm::dvec3 direction) const {
    double height = glm::dot(points_[from], direction);
    while (true) {
        const std::uint32_t here = from;
        for (const std::uint32_t neighbour : neighbours_[here]) {
            const double there = glm::dot(points_[neighbour], direction);
            if (there > height) {
                height = there;
                from = neighbour;
            }
        }
        if (from == here) return here;
    }
}

} // namespace sinew::geometry
