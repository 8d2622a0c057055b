#include "pen.hpp"
#include "shapes/shape_data.hpp"

#include <algorithm>
#include <tuple>

namespace sinew::debug {
namespace {

/// A circle about Y on a round shape.
struct Ring {
    float radius;
    float y;
    bool outlined;
};

/// Adds the rings of a sphere between two latitudes. Those at its ends are outlined.
void add_sphere_rings(std::vector<Ring>& rings, float radius, float center, double from, double to) {
    const int steps = radius > 0 ? static_cast<int>(std::ceil((to - from) / (2 * pi) * circle_steps - 1e-6)) : 0;
    for (int step = 0; step <= steps; ++step) {
        const SinCos latitude = sin_cos(steps == 0 ? from : from + (to - from) * step / steps);
        const bool is_pole = latitude.cos < 1e-9;
        rings.push_back({is_pole ? 0 : radius * static_cast<float>(latitude.cos),
                         center + radius * static_cast<float>(latitude.sin), step == 0 || step == steps});
    }
}

/// Draws one part of a flattened shape, in the part's own space.
class LeafDrawing {
public:
    LeafDrawing(const Pen& pen, const ShapeData& leaf, const DebugOptions& options)
        : pen_(pen), leaf_(leaf), options_(options) {}

    void operator()(const Box& box) const {
        const Pen unit = pen_.in(glm::mat3(box.size.x, 0, 0, 0, box.size.y, 0, 0, 0, box.size.z) / 2.0F, {});
        for (int axis = 0; axis < 3; ++axis) {
            for (const float side : {-1.0F, 1.0F}) {
                const glm::vec3 out = unit_axis(axis) * side;
                const glm::vec3 u = unit_axis(axis + 1) * side;
                const glm::vec3 v = unit_axis(axis + 2);
                if (options_.colliders) {
                    unit.line(out - u - v, out + u - v);
                    unit.line(out - u + v, out + u + v);
                }
                if (options_.solid_colliders) {
                    unit.triangle(out - u - v, out + u - v, out + u + v);
                    unit.triangle(out - u - v, out + u + v, out - u + v);
                }
            }
        }
    }

    void operator()(const Sphere& sphere) const { (*this)(Capsule{.radius = sphere.radius, .height = 0}); }

    void operator()(const Capsule& capsule) const {
        const float top = capsule.top_radius.value_or(capsule.radius);
        const float half = capsule.height / 2;
        const double taper = capsule.radius - top;
        std::vector<Ring> rings;
        if (std::abs(taper) < capsule.height) {
            // The side meets both spheres at the same latitude.
            const double latitude = arc_tangent(taper, std::sqrt(4.0 * half * half - taper * taper));
            add_sphere_rings(rings, capsule.radius, -half, -pi / 2, latitude);
            add_sphere_rings(rings, top, half, latitude, pi / 2);
        } else {
            // One sphere holds the other.
            const auto [radius, center] = taper > 0 ? std::pair(capsule.radius, -half) : std::pair(top, half);
            add_sphere_rings(rings, radius, center, -pi / 2, 0);
            rings.pop_back();
            add_sphere_rings(rings, radius, center, 0, pi / 2);
        }
        revolve(rings);
    }

    void operator()(const Cylinder& cylinder) const {
        const float half = cylinder.height / 2;
        const float top = cylinder.top_radius.value_or(cylinder.radius);
        revolve({{0, -half, false}, {cylinder.radius, -half, true}, {top, half, true}, {0, half, false}});
    }

    void operator()(const ConvexHull& /*hull*/) const { surface(leaf_.triangles, false); }
    void operator()(const TriangleMesh& /*mesh*/) const { surface(leaf_.triangles, true); }
    void operator()(const HeightField& field) const { surface(triangulate(field), true); }

    /// A grid, so that an unbounded plane shows also where its rim is out of sight.
    void operator()(const Plane& plane) const {
        constexpr int cells = 20;
        const Pen flat = pen_.in(plane_frame(plane));
        const auto cut = [&](float size, int index) {
            return (size == infinity ? options_.plane_size : size) * (static_cast<float>(index) / cells - 0.5F);
        };
        const auto at = [&](int x, int z) { return glm::vec3(cut(plane.size.x, x), 0, cut(plane.size.y, z)); };
        for (int i = 0; options_.colliders && i <= cells; ++i) {
            flat.line(at(i, 0), at(i, cells));
            flat.line(at(0, i), at(cells, i));
        }
        for (int cell = 0; options_.solid_colliders && cell < cells * cells; ++cell) {
            const int x = cell % cells;
            const int z = cell / cells;
            for (const auto& [b, c] : {std::pair(at(x, z + 1), at(x + 1, z + 1)), {at(x + 1, z + 1), at(x + 1, z)}}) {
                flat.triangle(at(x, z), b, c);
                if (plane.two_sided) flat.triangle(at(x, z), c, b);
            }
        }
    }

    /// Parts are what is left once compounds are flattened.
    void operator()(const Compound& /*compound*/) const {}

private:
    /// The rings run from the bottom pole to the top one.
    void revolve(const std::vector<Ring>& rings) const {
        static const auto directions = [] {
            std::array<glm::vec3, circle_steps> all{};
            for (int i = 0; i < circle_steps; ++i) all[i] = around({0, 0, 1}, {1, 0, 0}, 2 * pi * i / circle_steps);
            return all;
        }();
        const auto at = [](const Ring& ring, int step) {
            return directions[step % circle_steps] * ring.radius + glm::vec3(0, ring.y, 0);
        };
        for (std::size_t index = 1; index < rings.size(); ++index) {
            const Ring& low = rings[index - 1];
            const Ring& high = rings[index];
            if (low.radius == 0 && high.radius == 0) continue;
            for (int i = 0; options_.colliders && i < circle_steps; ++i) {
                if (high.outlined && high.radius > 0) pen_.line(at(high, i), at(high, i + 1));
                if (i % (circle_steps / 4) == 0) pen_.line(at(low, i), at(high, i));
            }
            for (int i = 0; options_.solid_colliders && i < circle_steps; ++i) {
                if (low.radius > 0) pen_.triangle(at(low, i), at(low, i + 1), at(high, i + 1));
                if (high.radius > 0) pen_.triangle(at(low, i), at(high, i + 1), at(high, i));
            }
        }
    }

    void surface(const Triangles& triangles, bool with_flat_edges) const {
        if (options_.colliders) outline(triangles, with_flat_edges);
        if (!options_.solid_colliders) return;
        const std::vector<glm::vec3>& vertices = triangles.vertices;
        for (const auto& [a, b, c] : triangles.corners) pen_.triangle(vertices[a], vertices[b], vertices[c]);
    }

    /// Draws each edge once.
    void outline(const Triangles& triangles, bool with_flat_edges) const {
        const std::vector<glm::vec3>& vertices = triangles.vertices;
        using Edge = std::tuple<std::uint32_t, std::uint32_t, std::size_t>; // Its ends in order, and its triangle.
        std::vector<Edge> edges;
        for (std::size_t triangle = 0; triangle < triangles.corners.size(); ++triangle) {
            const auto& corners = triangles.corners[triangle];
            for (std::size_t i = 0; i < 3; ++i) {
                const auto [from, to] = std::minmax(corners[i], corners[(i + 1) % 3]);
                edges.emplace_back(from, to, triangle);
            }
        }
        std::ranges::sort(edges);
        const auto normal = [&](const Edge& edge) {
            const auto [a, b, c] = triangles.corners[std::get<2>(edge)];
            return glm::normalize(glm::cross(glm::dvec3(vertices[b] - vertices[a]), {vertices[c] - vertices[a]}));
        };
        for (auto first = edges.begin(); first != edges.end();) {
            const auto [from, to, triangle] = *first;
            const auto end = std::upper_bound(first, edges.end(), Edge(from, to, triangles.corners.size()));
            // The diagonals of a hull's flat faces are not edges of it.
            const bool is_left_out = !with_flat_edges && glm::dot(normal(*first), normal(*(end - 1))) > 1 - 1e-6;
            if (!is_left_out) pen_.line(vertices[from], vertices[to]);
            first = end;
        }
    }

    Pen pen_;
    const ShapeData& leaf_;
    const DebugOptions& options_;
};

} // namespace

void draw_shape(const Pen& pen, const Shape& shape, const DebugOptions& options) {
    if (shape.empty()) return;
    for (const ShapePart& part : ShapeData::of(shape)->parts) {
        std::visit(LeafDrawing(pen.in(part.linear, part.offset), *part.leaf, options), part.leaf->geometry);
    }
}

} // namespace sinew::debug
