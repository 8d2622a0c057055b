#include "polytope.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sinew::geometry {
namespace {

constexpr std::uint32_t no_patch = ~0U;

/// How far the point is outside the edge of an outline that runs counter-clockwise about the normal.
double beyond_edge(glm::dvec3 from, glm::dvec3 to, glm::dvec3 normal, glm::dvec3 point) {
    return glm::dot(glm::cross(to - from, normal), point - from) / glm::distance(from, to);
}

} // namespace

/// The hull's triangles, and which of them meet.
struct Polytope::Surface {
    Surface(const Triangles& hull, const HullGrid& grid) : triangles(hull.corners) {
        for (const glm::vec3 vertex : hull.vertices) cells.push_back(grid.cell_of(vertex));
        std::vector<std::pair<std::uint64_t, std::uint32_t>> edges;
        for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
            const auto& corners = triangles[triangle];
            normals.push_back(grid_normal(cells[corners[0]], cells[corners[1]], cells[corners[2]]));
            for (std::uint32_t i = 0; i < 3; ++i) {
                const auto [low, high] = std::minmax(corners[i], corners[(i + 1) % 3]);
                edges.emplace_back(std::uint64_t{low} << 32 | high, 3 * triangle + i);
            }
            areas.push_back(glm::cross(glm::dvec3(cells[corners[1]] - cells[corners[0]]) * grid.step(),
                                       glm::dvec3(cells[corners[2]] - cells[corners[0]]) * grid.step()));
        }
        std::ranges::sort(edges);
        across.resize(edges.size());
        for (std::size_t i = 0; i < edges.size(); ++i) across[edges[i].second] = edges[i ^ 1].second / 3;
        largest_first.resize(triangles.size());
        std::iota(largest_first.begin(), largest_first.end(), 0);
        std::ranges::stable_sort(largest_first, {}, [&](std::uint32_t i) { return -glm::dot(areas[i], areas[i]); });
    }

    /// Splits the surface into patches. Each spreads from the largest triangle left over those whose corners all pass
    /// `is_level(seed, corner)`, and goes to `add` with its seed first. Gives each triangle's patch.
    std::vector<std::uint32_t> patches(const auto& is_level, const auto& add) const {
        std::vector<std::uint32_t> patch_of(triangles.size(), no_patch);
        std::vector<std::uint32_t> members;
        std::uint32_t count = 0;
        for (const std::uint32_t seed : largest_first) {
            if (patch_of[seed] != no_patch) continue;
            members.assign(1, seed);
            patch_of[seed] = count;
            const auto fits = [&](std::uint32_t corner) { return is_level(seed, corner); };
            for (std::size_t next = 0; next < 3 * members.size(); ++next) {
                const std::uint32_t other = across[std::size_t{3} * members[next / 3] + next % 3];
                if (patch_of[other] != no_patch || !std::ranges::all_of(triangles[other], fits)) continue;
                patch_of[other] = count;
                members.push_back(other);
            }
            add(members);
            ++count;
        }
        return patch_of;
    }

    std::span<const std::array<std::uint32_t, 3>> triangles;
    std::vector<glm::i64vec3> cells;   ///< Of each corner.
    std::vector<glm::i64vec3> normals; ///< Exact, on the grid.
    std::vector<glm::dvec3> areas;     ///< Along the normal, and twice the area long.
    std::vector<std::uint32_t> across; ///< The triangle beyond each edge of each triangle.
    std::vector<std::uint32_t> largest_first;
};

Polytope::Polytope(const Triangles& hull, const HullGrid& grid) : flatness_(10 * glm::length(grid.step())) {
    const Surface surface(hull, grid);
    std::vector<glm::dvec3> points;
    points.reserve(surface.cells.size());
    for (const glm::i64vec3& cell : surface.cells) points.push_back(glm::dvec3(cell) * grid.step());

    // The sum of the tetrahedra between one corner and each triangle.
    std::vector<IndexLists::Entry> edges;
    glm::dvec3 moment(0);
    for (std::size_t i = 0; i < hull.corners.size(); ++i) {
        const auto [a, b, c] = hull.corners[i];
        const double part = glm::dot(surface.areas[i], points[a] - points[0]) / 6;
        volume_ += part;
        moment += part / 4 * (points[0] + points[a] + points[b] + points[c]);
        edges.insert(edges.end(), {{a, b}, {b, c}, {c, a}});
    }
    for (glm::dvec3& point : points) point -= moment / volume_;
    centroid_ = grid.origin() + moment / volume_;
    corners_ = ExtremePoints(std::move(points), std::move(edges));
    find_planes(surface);
    find_sides(surface);
}

/// Triangles in exactly one plane are one face, or a climb would stop among them.
void Polytope::find_planes(const Surface& surface) {
    const auto is_level = [&](std::uint32_t seed, std::uint32_t corner) {
        return grid_height(surface.normals[seed], surface.cells[corner] - surface.cells[surface.triangles[seed][0]]) ==
               0;
    };
    std::vector<glm::dvec3> planes;
    inner_radius_ = HUGE_VAL;
    const auto face_of = surface.patches(is_level, [&](std::span<const std::uint32_t> members) {
        const glm::dvec3 normal = surface.areas[members[0]];
        planes.push_back(normal / glm::dot(normal, corners_[surface.triangles[members[0]][0]]));
        inner_radius_ = std::min(inner_radius_, 1 / glm::length(planes.back()));
    });
    std::vector<IndexLists::Entry> edges;
    for (std::size_t edge = 0; edge < surface.across.size(); ++edge) {
        const IndexLists::Entry faces{face_of[edge / 3], face_of[surface.across[edge]]};
        if (faces[0] != faces[1]) edges.push_back(faces);
    }
    planes_ = ExtremePoints(std::move(planes), std::move(edges));
}

void Polytope::find_sides(const Surface& surface) {
    const auto is_level = [&](std::uint32_t seed, std::uint32_t corner) {
        const glm::dvec3 normal = surface.areas[seed];
        return glm::dot(normal, corners_[surface.triangles[seed][0]] - corners_[corner]) <=
               flatness_ * glm::length(normal);
    };
    std::vector<IndexLists::Entry> sides_at;
    std::vector<std::uint32_t> corners;
    surface.patches(is_level, [&](std::span<const std::uint32_t> members) {
        corners.clear();
        for (const std::uint32_t triangle : members) {
            for (const std::uint32_t corner : surface.triangles[triangle]) {
                corners.push_back(corner);
                sides_at.push_back({corner, static_cast<std::uint32_t>(sides_.size())});
            }
        }
        add_side(glm::normalize(surface.areas[members[0]]), corners);
    });
    sides_at_corner_ = IndexLists(surface.cells.size(), std::move(sides_at));
}

/// Quickhull in the side's plane, which stops one short of a full outline: side_towards adds a corner.
void Polytope::add_side(glm::dvec3 normal, std::span<const std::uint32_t> members) {
    const auto farthest_from = [&](std::uint32_t from) {
        return std::ranges::max(members, {},
                                [&](std::uint32_t i) { return glm::distance(corners_[i], corners_[from]); });
    };
    std::vector<std::uint32_t> outline(members.begin(), members.begin() + 3);
    if (members.size() > 3) outline = {farthest_from(members[0]), farthest_from(farthest_from(members[0]))};
    while (members.size() > 3 && outline.size() + 1 < Outline::most_corners) {
        double most = flatness_;
        std::optional<std::pair<std::ptrdiff_t, std::uint32_t>> best;
        for (std::size_t edge = 0; edge < outline.size(); ++edge) {
            const glm::dvec3 from = corners_[outline[edge]];
            const glm::dvec3 to = corners_[outline[(edge + 1) % outline.size()]];
            for (const std::uint32_t corner : members) {
                const double beyond = beyond_edge(from, to, normal, corners_[corner]);
                if (beyond <= most) continue;
                most = beyond;
                best.emplace(edge + 1, corner);
            }
        }
        if (!best) break;
        outline.insert(outline.begin() + best->first, best->second);
    }
    sides_.push_back(
        {normal, static_cast<std::uint32_t>(outlines_.size()), static_cast<std::uint32_t>(outline.size())});
    outlines_.insert(outlines_.end(), outline.begin(), outline.end());
}

Polytope::Outline Polytope::side_towards(glm::dvec3 direction) const {
    const std::uint32_t tip = corners_.farthest(direction);
    const Side& side = sides_[std::ranges::max(sides_at_corner_[tip], {},
                                               [&](std::uint32_t i) { return glm::dot(sides_[i].normal, direction); })];
    Outline outline;
    const auto add = [&](glm::dvec3 corner) {
        outline.corners[outline.size++] = corner - side.normal * glm::dot(side.normal, corner - corners_[tip]);
    };
    // An outline of many corners was thinned out, and a wheel must roll on the one that is really lowest.
    bool lacks_tip = side.corners + 1 == Outline::most_corners;
    for (std::uint32_t i = 0; i < side.corners; ++i) {
        const glm::dvec3 from = corners_[outlines_[side.first_corner + i]];
        const glm::dvec3 to = corners_[outlines_[side.first_corner + (i + 1) % side.corners]];
        add(from);
        if (lacks_tip && beyond_edge(from, to, side.normal, corners_[tip]) > flatness_) {
            add(corners_[tip]);
            lacks_tip = false;
        }
    }
    return outline;
}

/// Newton's method on the convex function max(p . x) over the planes, which is 1 on the surface. Each step goes to the
/// plane that the point is most outside, and so never past the hull.
std::optional<double> Polytope::enter(glm::dvec3 origin, glm::dvec3 travel, double reach) const {
    double fraction = 0;
    while (fraction < reach) {
        const glm::dvec3 point = origin + travel * fraction;
        const glm::dvec3 plane = plane_towards(point);
        if (glm::dot(plane, point) <= 1 + 1e-12) return fraction;
        const double approach = -glm::dot(plane, travel);
        if (!(approach > 0)) break;
        const double next = (glm::dot(plane, origin) - 1) / approach;
        if (next <= fraction) return fraction;
        fraction = next;
    }
    return {};
}

} // namespace sinew::geometry
