#include "blend_space.hpp"

#include "checks.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_double2.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace sinew {
namespace {

using Cell = std::array<std::uint32_t, 3>;

/// Of the whole extent: points nearer than this count as one, and a triangle thinner than this as a line.
constexpr double least_gap = 1e-5;

double signed_area(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Empty for a flat triangle.
std::optional<glm::dvec3> barycentric(const BlendSpace& space, const Cell& cell, glm::dvec2 point) {
    const glm::dvec2 origin = space.points[cell[0]].at;
    const glm::dvec2 first = glm::dvec2(space.points[cell[1]].at) - origin;
    const glm::dvec2 second = glm::dvec2(space.points[cell[2]].at) - origin;
    const double area = signed_area(first, second);
    if (!(area * area > least_gap * least_gap * (glm::dot(first, first) + glm::dot(second, second)))) return {};
    const double u = signed_area(point - origin, second) / area;
    const double v = signed_area(first, point - origin) / area;
    return glm::dvec3(1 - u - v, u, v);
}

/// The Delaunay triangles are the lower hull of the points lifted onto a paraboloid. An uneven hair's breadth on each
/// height decides between those on one circle, such as the corners of a grid.
std::vector<Cell> triangulate(const BlendSpace& space) {
    const auto count = static_cast<std::uint32_t>(space.points.size());
    std::vector<double> heights;
    for (std::uint32_t i = 0; i < count; ++i) {
        const glm::dvec2 from_first = glm::dvec2(space.points[i].at) - glm::dvec2(space.points[0].at);
        const double uneven = std::sqrt(2.0 + i) * 1000;
        heights.push_back(glm::dot(from_first, from_first) + 1e-7 * (uneven - std::floor(uneven)));
    }
    const auto is_on_hull = [&](const Cell& cell) {
        for (std::uint32_t other = 0; other < count; ++other) {
            const auto weights = barycentric(space, cell, space.points[other].at);
            if (!weights) return false;
            const double plane = glm::dot(*weights, {heights[cell[0]], heights[cell[1]], heights[cell[2]]});
            if (heights[other] < plane - 1e-13) return false;
        }
        return true;
    };
    std::vector<Cell> cells;
    for (std::uint32_t a = 0; a < count; ++a) {
        for (std::uint32_t b = a + 1; b < count; ++b) {
            for (std::uint32_t c = b + 1; c < count; ++c) {
                if (is_on_hull({a, b, c})) cells.push_back({a, b, c});
            }
        }
    }
    return cells;
}

std::vector<Cell> segments(const BlendSpace& space) {
    std::vector<std::uint32_t> order(space.points.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return space.points[i].at[space.scale.x > 0 ? 0 : 1]; });
    std::vector<Cell> cells;
    for (std::size_t i = 1; i < order.size(); ++i) {
        const auto [low, high] = std::minmax(order[i - 1], order[i]);
        cells.push_back({low, high, high});
    }
    return cells.empty() ? std::vector{Cell{}} : cells;
}

Result<> check_point_of_space(const BlendPoint& point, std::span<const Clip> clips, bool loop) {
    if (point.clip >= clips.size()) return bad_argument("clip is {}, but there are {} clips", point.clip, clips.size());
    const Result<> checked = check_vector("its place", {point.x, point.y, 0}).and_then([&]() -> Result<> {
        if (loop || point.phase == 0) return check_range("phase", point.phase, 0, 1);
        return bad_argument("it has a phase, but does not loop; set that to 0, or loop it");
    });
    return checked ? checked : within(text("the clip {:?}", clips[point.clip].name), checked.error());
}

} // namespace

const MixPart& Mix::heaviest() const {
    return *std::ranges::max_element(parts(), {}, &MixPart::weight);
}

double Mix::duration(std::span<const Clip> clips) const {
    double seconds = 0;
    double weight = 0;
    for (const MixPart& part : parts()) {
        seconds += double{part.weight} * clips[part.clip].duration;
        if (clips[part.clip].duration > 0) weight += part.weight;
    }
    return weight > 0 ? seconds / weight : 0;
}

Result<BlendSpace> BlendSpace::create(std::span<const BlendPoint> given, std::span<const Clip> clips, bool loop) {
    if (given.size() > most_points)
        return bad_argument("the blend space has {} clips, but may have {}; split it", given.size(), most_points);
    glm::vec2 low(infinity);
    glm::vec2 high(-infinity);
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (const Result<> checked = check_point_of_space(given[i], clips, loop); !checked)
            return within(text("blend_space[{}]", i), checked.error());
        low = glm::min(low, {given[i].x, given[i].y});
        high = glm::max(high, {given[i].x, given[i].y});
    }
    BlendSpace space;
    for (int axis = 0; axis < 2; ++axis)
        space.scale[axis] = high[axis] - low[axis] > 1e-6F ? 1 / (high - low)[axis] : 0;
    for (const BlendPoint& point : given) {
        const glm::vec2 place = glm::vec2(point.x, point.y) * space.scale;
        for (const Point& earlier : space.points) {
            if (glm::distance(earlier.at, place) > least_gap) continue;
            return bad_argument("the blend space has the clips {:?} and {:?} both at ({}, {}); move or remove one",
                                clips[earlier.clip].name, clips[point.clip].name, point.x, point.y);
        }
        space.points.push_back({point.clip, place, point.phase});
    }
    space.cells = triangulate(space);
    if (space.cells.empty()) space.cells = segments(space);
    return space;
}

Mix BlendSpace::mix_at(glm::vec2 where) const {
    const glm::dvec2 point = where * scale;
    const Cell* best = cells.data();
    glm::dvec3 weights(1, 0, 0);
    double nearest = std::numeric_limits<double>::infinity();
    for (const Cell& cell : cells) {
        const auto inside = barycentric(*this, cell, point);
        if (!inside || inside->x < 0 || inside->y < 0 || inside->z < 0) continue;
        best = &cell;
        weights = *inside;
        nearest = 0;
        break;
    }
    for (auto cell = cells.begin(); cell != cells.end() && nearest > 0; ++cell) {
        for (int from = 0; from < ((*cell)[1] == (*cell)[2] ? 1 : 3); ++from) {
            const int to = (from + 1) % 3;
            const glm::dvec2 start = points[(*cell)[from]].at;
            const glm::dvec2 edge = glm::dvec2(points[(*cell)[to]].at) - start;
            const double share = std::clamp(glm::dot(point - start, edge) / (glm::dot(edge, edge) + 1e-30), 0.0, 1.0);
            const glm::dvec2 gap = start + edge * share - point;
            if (!(glm::dot(gap, gap) < nearest)) continue;
            nearest = glm::dot(gap, gap);
            best = &*cell;
            weights = {};
            weights[from] = 1 - share;
            weights[to] = share;
        }
    }
    Mix mix;
    for (int corner = 0; corner < 3; ++corner) {
        const Point& its = points[(*best)[corner]];
        if (weights[corner] > 1e-7)
            mix.room[mix.count++] = {its.clip, static_cast<float>(weights[corner]), its.phase, (*best)[corner]};
    }
    return mix;
}

bool BlendSpace::fits(std::size_t clip_count) const {
    const auto is_finite = [](glm::vec2 v) { return is_within({v, 0}, 1e30F); };
    const auto is_sound = [&](const Point& point) {
        return point.clip < clip_count && is_finite(point.at) && point.phase >= 0 && point.phase <= 1;
    };
    return !cells.empty() && points.size() <= most_points && std::ranges::all_of(points, is_sound) &&
           std::ranges::all_of(cells, [&](const Cell& cell) { return std::ranges::max(cell) < points.size(); }) &&
           is_finite(at * scale) && is_finite(goal * scale);
}

} // namespace sinew
