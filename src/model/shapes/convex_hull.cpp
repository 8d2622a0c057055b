#include "convex_hull.hpp"

#include "failure.hpp"
#include "maths.hpp"

#include <algorithm>
#include <utility>

// Barber, Dobkin and Huhdanpaa, "The Quickhull Algorithm for Convex Hulls", 1996.

namespace sinew {
namespace {

/// A plane test sums six products of three coordinates, which stays under 6 * 2^57.
constexpr double grid_size = 1 << 19;
/// Thinner than this, relative to its length, a hull is rounding noise around a flat one.
constexpr double thinnest = 1e-5;

using Corners = std::array<std::uint32_t, 3>;

template <class Measure>
std::uint32_t farthest(std::span<const glm::vec3> points, Measure measure) {
    const auto found =
        std::ranges::max_element(points, {}, [&](glm::vec3 point) { return measure(glm::dvec3(point)); });
    return static_cast<std::uint32_t>(found - points.begin());
}

/// The initial simplex, from extreme points, ordered so that its first three face away from the fourth.
Result<std::array<std::uint32_t, 4>> first_tetrahedron(std::span<const glm::vec3> points) {
    const std::uint32_t a = farthest(points, [&](glm::dvec3 p) { return glm::distance(p, glm::dvec3(points[0])); });
    const glm::dvec3 origin = points[a];
    const std::uint32_t b = farthest(points, [&](glm::dvec3 p) { return glm::distance(p, origin); });
    const double length = glm::distance(glm::dvec3(points[b]), origin);
    if (length == 0) return bad_argument("all its points are the same");

    const glm::dvec3 along = (glm::dvec3(points[b]) - origin) / length;
    const std::uint32_t c = farthest(points, [&](glm::dvec3 p) { return glm::length(glm::cross(along, p - origin)); });
    const glm::dvec3 across = glm::cross(along, glm::dvec3(points[c]) - origin);
    if (glm::length(across) < thinnest * length) return bad_argument("all its points lie on one line");

    const auto height = [&](glm::dvec3 p) { return glm::dot(glm::normalize(across), p - origin); };
    const std::uint32_t d = farthest(points, [&](glm::dvec3 p) { return std::abs(height(p)); });
    if (std::abs(height(points[d])) < thinnest * length) {
        return bad_argument("all its points lie in one plane; give it some thickness, or use a triangle mesh");
    }
    return height(points[d]) < 0 ? std::array{a, b, c, d} : std::array{a, c, b, d};
}

class HullBuilder {
public:
    explicit HullBuilder(std::span<const glm::vec3> points) : points_(points), face_from_(points.size()) {
        const HullGrid grid(points);
        for (const glm::vec3 point : points) grid_.push_back(grid.cell_of(point));
    }

    Result<Triangles> build(const std::array<std::uint32_t, 4>& start) {
        const auto [a, b, c, d] = start;
        add_face({a, b, c}, {1, 2, 3});
        add_face({a, d, b}, {3, 2, 0});
        add_face({b, d, c}, {1, 3, 0});
        add_face({c, d, a}, {2, 1, 0});
        if (height(faces_[0], d) >= 0) return bad_argument("it is too thin for its length");
        for (std::uint32_t point = 0; point < grid_.size(); ++point) assign(point, 0);
        for (std::size_t face = 0; face < faces_.size(); ++face) {
            if (!faces_[face].outside.empty()) expand(face);
        }
        return surface();
    }

private:
    struct Face {
        Corners corners;
        Corners across; ///< The face beyond the edge from each corner to the next.
        glm::i64vec3 normal;
        std::vector<std::uint32_t> outside{};
        bool removed = false;
    };

    /// Positive if the point is outside the face. It is not normalised, so it compares only within one face.
    [[nodiscard]] std::int64_t height(const Face& face, std::uint32_t point) const {
        return grid_height(face.normal, grid_[point] - grid_[face.corners[0]]);
    }

    void add_face(const Corners& corners, const Corners& across) {
        faces_.push_back({corners, across, grid_normal(grid_[corners[0]], grid_[corners[1]], grid_[corners[2]])});
    }

    /// Adds a face of the fan on an edge of the horizon, and joins it to the face that stays there.
    void add_to_fan(std::uint32_t from, std::uint32_t to, std::uint32_t apex, std::uint32_t neighbour) {
        face_from_[from] = static_cast<std::uint32_t>(faces_.size());
        for (std::size_t i = 0; i < 3; ++i) {
            if (faces_[neighbour].corners[i] == to) faces_[neighbour].across[i] = face_from_[from];
        }
        add_face({from, to, apex}, {neighbour, 0, 0});
    }

    /// Puts the point in the outside set of the first face that it is above. With none, it is inside the hull.
    void assign(std::uint32_t point, std::size_t first_face) {
        for (std::size_t face = first_face; face < faces_.size(); ++face) {
            if (height(faces_[face], point) > 0) return faces_[face].outside.push_back(point);
        }
    }

    /// Replaces the faces that the farthest outside point sees with a fan from that point to their horizon.
    void expand(std::size_t first) {
        const std::uint32_t apex = *std::ranges::max_element(
            faces_[first].outside, {}, [&](std::uint32_t point) { return height(faces_[first], point); });
        std::vector<std::size_t> visible{first};
        const auto first_new = static_cast<std::uint32_t>(faces_.size());
        faces_[first].removed = true;
        for (std::size_t next = 0; next < visible.size(); ++next) {
            const Corners corners = faces_[visible[next]].corners;
            for (std::size_t i = 0; i < 3; ++i) {
                const std::uint32_t neighbour = faces_[visible[next]].across[i];
                if (faces_[neighbour].removed) continue;
                if (height(faces_[neighbour], apex) > 0) {
                    faces_[neighbour].removed = true;
                    visible.push_back(neighbour);
                } else {
                    add_to_fan(corners[i], corners[(i + 1) % 3], apex, neighbour);
                }
            }
        }
        for (std::uint32_t face = first_new; face < faces_.size(); ++face) {
            const std::uint32_t next = face_from_[faces_[face].corners[1]];
            faces_[face].across[1] = next;
            faces_[next].across[2] = face;
        }
        for (const std::size_t face : visible) {
            for (const std::uint32_t point : std::exchange(faces_[face].outside, {})) assign(point, first_new);
        }
    }

    [[nodiscard]] Triangles surface() const {
        constexpr std::uint32_t unused = ~0U;
        std::vector<std::uint32_t> kept(points_.size(), unused);
        Triangles result;
        for (const Face& face : faces_) {
            if (face.removed) continue;
            for (std::uint32_t& corner : result.corners.emplace_back(face.corners)) {
                if (kept[corner] == unused) {
                    kept[corner] = static_cast<std::uint32_t>(result.vertices.size());
                    result.vertices.push_back(points_[corner]);
                }
                corner = kept[corner];
            }
        }
        return result;
    }

    std::span<const glm::vec3> points_;
    std::vector<glm::i64vec3> grid_;
    std::vector<Face> faces_;
    std::vector<std::uint32_t> face_from_; ///< The face of the latest fan that starts at each point.
};

} // namespace

HullGrid::HullGrid(std::span<const glm::vec3> points) : low_(points[0]), high_(low_) {
    for (const glm::dvec3 point : points) {
        low_ = glm::min(low_, point);
        high_ = glm::max(high_, point);
    }
}

glm::i64vec3 HullGrid::cell_of(glm::vec3 point) const {
    return (glm::dvec3(point) - low_) / (high_ - low_) * grid_size + 0.5;
}

glm::dvec3 HullGrid::step() const {
    return (high_ - low_) / grid_size;
}

Result<Triangles> convex_hull(std::span<const glm::vec3> points) {
    if (points.size() < 4) return bad_argument("it has {} points, but needs at least 4", points.size());
    SINEW_LET(start, first_tetrahedron(points));
    return HullBuilder(points).build(start);
}

} // namespace sinew
