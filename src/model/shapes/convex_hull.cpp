#include "convex_hull.hpp"

#include "failure.hpp"
#include "maths.hpp"

#include <glm/ext/vector_int3_sized.hpp>

#include <algorithm>
#include <unordered_map>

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
    explicit HullBuilder(std::span<const glm::vec3> points) : points_(points) {
        glm::dvec3 low = points[0];
        glm::dvec3 high = low;
        for (const glm::dvec3 point : points) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
        for (const glm::dvec3 point : points) grid_.emplace_back((point - low) / (high - low) * grid_size + 0.5);
    }

    Result<Triangles> build(const std::array<std::uint32_t, 4>& start) {
        const auto [a, b, c, d] = start;
        for (const Corners& corners : {Corners{a, b, c}, Corners{a, d, b}, Corners{b, d, c}, Corners{c, d, a}}) {
            add_face(corners);
        }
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
        glm::i64vec3 normal;
        std::vector<std::uint32_t> outside{};
        bool removed = false;
    };

    static std::uint64_t edge(std::uint64_t from, std::uint64_t to) { return from << 32 | to; }

    /// Positive if the point is outside the face. It is not normalised, so it compares only within one face.
    [[nodiscard]] std::int64_t height(const Face& face, std::uint32_t point) const {
        const glm::i64vec3 terms = face.normal * (grid_[point] - grid_[face.corners[0]]);
        return terms.x + terms.y + terms.z;
    }

    void add_face(const Corners& corners) {
        const glm::i64vec3 u = grid_[corners[1]] - grid_[corners[0]];
        const glm::i64vec3 v = grid_[corners[2]] - grid_[corners[0]];
        for (std::size_t i = 0; i < 3; ++i) face_of_edge_[edge(corners[i], corners[(i + 1) % 3])] = faces_.size();
        faces_.push_back({corners, {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x}});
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
        std::vector<Corners> fan;
        faces_[first].removed = true;
        for (std::size_t next = 0; next < visible.size(); ++next) {
            const Corners corners = faces_[visible[next]].corners;
            for (std::size_t i = 0; i < 3; ++i) {
                const std::size_t neighbour = face_of_edge_.at(edge(corners[(i + 1) % 3], corners[i]));
                if (faces_[neighbour].removed) continue;
                if (height(faces_[neighbour], apex) > 0) {
                    faces_[neighbour].removed = true;
                    visible.push_back(neighbour);
                } else {
                    fan.push_back({corners[i], corners[(i + 1) % 3], apex});
                }
            }
        }
        const std::size_t first_new = faces_.size();
        for (const Corners& corners : fan) add_face(corners);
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
    std::unordered_map<std::uint64_t, std::size_t> face_of_edge_;
};

} // namespace

Result<Triangles> convex_hull(std::span<const glm::vec3> points) {
    if (points.size() < 4) return bad_argument("it has {} points, but needs at least 4", points.size());
    SINEW_LET(start, first_tetrahedron(points));
    return HullBuilder(points).build(start);
}

} // namespace sinew
