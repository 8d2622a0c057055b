#include "nearest_point.hpp"

#include "failure.hpp"
#include "shapes/shape_data.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

// Convex parts go through the Gilbert-Johnson-Keerthi distance algorithm, which is right under any stretch. All of it
// works with the point as the origin.

namespace sinew {
namespace {

/// The point of a simplex that is nearest to the origin, and the corners of the face that it is on.
struct Nearest {
    glm::dvec3 point{0};
    std::array<glm::dvec3, 3> corners{};
    int count = 0;
};

double squared(glm::dvec3 v) {
    return glm::dot(v, v);
}

Nearest nearer(const Nearest& a, const Nearest& b) {
    return squared(b.point) < squared(a.point) ? b : a;
}

Nearest on_segment(glm::dvec3 a, glm::dvec3 b) {
    const double along = glm::dot(a, a - b);
    const double whole = squared(b - a);
    if (along <= 0) return {a, {a}, 1};
    if (along >= whole) return {b, {b}, 1};
    return {a + (b - a) * (along / whole), {a, b}, 2};
}

Nearest on_triangle(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
    const glm::dvec3 normal = glm::cross(b - a, c - a);
    const auto is_inside_of = [&](glm::dvec3 from, glm::dvec3 to) {
        return glm::dot(glm::cross(from, to - from), normal) > 0;
    };
    if (is_inside_of(a, b) && is_inside_of(b, c) && is_inside_of(c, a))
        return {normal * (glm::dot(normal, a) / squared(normal)), {a, b, c}, 3};
    return nearer(nearer(on_segment(a, b), on_segment(b, c)), on_segment(c, a));
}

Nearest on_tetrahedron(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, glm::dvec3 d) {
    const auto is_behind = [](glm::dvec3 p, glm::dvec3 q, glm::dvec3 r, glm::dvec3 opposite) {
        const glm::dvec3 normal = glm::cross(q - p, r - p);
        return glm::dot(normal, -p) * glm::dot(normal, opposite - p) >= 0;
    };
    if (is_behind(a, b, c, d) && is_behind(a, b, d, c) && is_behind(a, c, d, b) && is_behind(b, c, d, a)) return {};
    // The last corner brought the simplex nearer, so it is on the nearest face.
    return nearer(nearer(on_triangle(a, b, d), on_triangle(b, c, d)), on_triangle(c, a, d));
}

Nearest with_corner(const Nearest& old, glm::dvec3 corner) {
    const auto& [a, b, c] = old.corners;
    if (old.count == 1) return on_segment(a, corner);
    return old.count == 2 ? on_triangle(a, b, corner) : on_tetrahedron(a, b, c, corner);
}

glm::dvec3 unit_or_zero(glm::dvec3 v) {
    const double length = glm::length(v);
    return length > 0 ? v / length : v;
}

/// The point of a convex leaf that is farthest along `way`.
glm::dvec3 support(const ShapeData& leaf, glm::dvec3 way) {
    const auto of_ends = [&](const auto& round, glm::dvec3 outwards) {
        const glm::dvec3 half(0, round.height / 2, 0);
        const glm::dvec3 top = outwards * double{round.top_radius.value_or(round.radius)} + half;
        const glm::dvec3 bottom = outwards * double{round.radius} - half;
        return glm::dot(top, way) > glm::dot(bottom, way) ? top : bottom;
    };
    const auto height = [&](glm::vec3 vertex) { return glm::dot(glm::dvec3(vertex), way); };
    return std::visit(
        Overloaded{[&](const Box& box) { return glm::dvec3(box.size) * (glm::step(0.0, way) - 0.5); },
                   [&](const Sphere& sphere) { return unit_or_zero(way) * double{sphere.radius}; },
                   [&](const Capsule& capsule) { return of_ends(capsule, unit_or_zero(way)); },
                   [&](const Cylinder& cylinder) { return of_ends(cylinder, unit_or_zero({way.x, 0, way.z})); },
                   [&](const auto& /*hull*/) {
                       return glm::dvec3(*std::ranges::max_element(leaf.triangles.vertices, {}, height));
                   }},
        leaf.geometry);
}

glm::dvec3 offset_to_convex(const ShapePart& part, glm::dvec3 point) {
    // Only a round shape takes more than a few.
    constexpr int most_iterations = 64;
    const glm::dvec3 shift = part.offset - point;
    const auto corner_along = [&](glm::dvec3 way) {
        return part.linear * support(*part.leaf, way * part.linear) + shift;
    };
    const glm::dvec3 first = corner_along(-shift);
    // What is left of the distance once the point is on the simplex is rounding, and has no direction.
    const double touching = 1e-20 * (squared(shift) + squared(first));
    Nearest nearest{first, {first}, 1};
    for (int i = 0; i < most_iterations && squared(nearest.point) > touching; ++i) {
        const glm::dvec3 corner = corner_along(-nearest.point);
        if (glm::dot(nearest.point, nearest.point - corner) <= 1e-12 * squared(nearest.point)) break;
        const Nearest next = with_corner(nearest, corner);
        if (squared(next.point) >= squared(nearest.point)) break;
        nearest = next;
    }
    return squared(nearest.point) > touching ? nearest.point : glm::dvec3(0);
}

} // namespace

glm::dvec3 offset_to_segment(glm::dvec3 a, glm::dvec3 b, glm::dvec3 point) {
    return on_segment(a - point, b - point).point;
}

glm::dvec3 offset_to_shape(const Shape& shape, glm::dvec3 point) {
    glm::dvec3 best(HUGE_VAL);
    const auto offer = [&](glm::dvec3 offset) {
        if (squared(offset) < squared(best)) best = offset;
    };
    for (const ShapePart& part : ShapeData::of(shape)->parts) {
        if (part.leaf->convex_parts) {
            offer(offset_to_convex(part, point));
            continue;
        }
        const Triangles& mesh = part.leaf->triangles;
        const auto at = [&](std::uint32_t i) {
            return part.linear * glm::dvec3(mesh.vertices[i]) + (part.offset - point);
        };
        for (const auto& [a, b, c] : mesh.corners) offer(on_triangle(at(a), at(b), at(c)).point);
    }
    return best;
}

} // namespace sinew
