#include "moments.hpp"

#include "maths.hpp"

#include <glm/matrix.hpp>

namespace sinew {
namespace {

glm::dmat3 square(glm::dvec3 v) {
    return glm::outerProduct(v, v);
}

/// A solid of revolution about Y. Three-point Gauss quadrature is exact while the squared radius is quadratic.
template <class SquaredRadius>
Moments revolved(double bottom, double top, SquaredRadius squared_radius) {
    // Gauss-Legendre nodes and weights. Each sample is a disc, whose second moment across Y is r^2 / 4.
    const double reach = std::sqrt(0.6);
    Moments sum;
    for (const auto& [node, weight] : {std::pair{-reach, 5.0 / 9}, {reach, 5.0 / 9}, {0.0, 8.0 / 9}}) {
        const double y = (bottom + top) / 2 + node * (top - bottom) / 2;
        const double r2 = squared_radius(y);
        const double volume = pi * r2 * weight * (top - bottom) / 2;
        sum.add({1, {0, y, 0}, {r2 / 4, 0, 0, 0, y * y, 0, 0, 0, r2 / 4}}, volume);
    }
    return sum;
}

Moments sphere_slice(double center, double radius, double bottom, double top) {
    return revolved(bottom, top, [&](double y) { return radius * radius - (y - center) * (y - center); });
}

Moments frustum(double bottom, double bottom_radius, double top, double top_radius) {
    if (top <= bottom) return {};
    return revolved(bottom, top, [&](double y) {
        const double radius = bottom_radius + (top_radius - bottom_radius) * (y - bottom) / (top - bottom);
        return radius * radius;
    });
}

/// Sums simplices from a corner of the mesh rather than from the origin, which may be far away.
template <class Simplex>
Moments sum_over(const Triangles& triangles, Simplex simplex) {
    const glm::dvec3 origin = triangles.vertices[0];
    Moments sum;
    for (const auto& corners : triangles.corners) {
        const auto at = [&](std::size_t i) { return glm::dvec3(triangles.vertices[corners[i]]) - origin; };
        const glm::dvec3 total = at(0) + at(1) + at(2);
        sum.add(simplex(at(0), at(1), at(2), total, square(at(0)) + square(at(1)) + square(at(2)) + square(total)));
    }
    Moments outwards;
    outwards.add(sum, sum.amount < 0 ? -1 : 1);
    return outwards.transformed(glm::dmat3(1), origin);
}

} // namespace

void Moments::add(const Moments& other, double weight) {
    amount += other.amount * weight;
    first += other.first * weight;
    second += other.second * weight;
}

/// Substitutes x' = A x + t in each integral. A volume grows by |det A|.
Moments Moments::transformed(const glm::dmat3& linear, glm::dvec3 offset) const {
    const glm::dvec3 turned = linear * first;
    const glm::dmat3 cross_terms = glm::outerProduct(turned, offset) + glm::outerProduct(offset, turned);
    Moments result;
    result.add({amount, turned + offset * amount,
                linear * second * glm::transpose(linear) + cross_terms + square(offset) * amount},
               std::abs(glm::determinant(linear)));
    return result;
}

Moments solid_moments(const Box& box) {
    const glm::dvec3 size = box.size;
    const double volume = size.x * size.y * size.z;
    const glm::dvec3 second = size * size * (volume / 12);
    return {volume, glm::dvec3(0), {second.x, 0, 0, 0, second.y, 0, 0, 0, second.z}};
}

Moments solid_moments(const Sphere& sphere) {
    const double radius = sphere.radius;
    const double volume = 4 * pi / 3 * radius * radius * radius;
    return {volume, glm::dvec3(0), glm::dmat3(volume * radius * radius / 5)};
}

Moments solid_moments(const Capsule& capsule) {
    const double low = capsule.radius;
    const double high = capsule.top_radius.value_or(capsule.radius);
    const double half = capsule.height / 2.0;
    // One end's sphere holds the other.
    if (std::abs(low - high) >= 2 * half) {
        const double radius = std::fmax(low, high);
        const double center = low > high ? -half : half;
        return sphere_slice(center, radius, center - radius, center + radius);
    }
    // The side is tangent to both spheres, so it meets them above their equators when the top is narrower.
    const double sine = (low - high) / (2 * half);
    const double cosine = std::sqrt(1 - sine * sine);
    const double from = -half + low * sine;
    const double to = half + high * sine;
    Moments sum = sphere_slice(-half, low, -half - low, from);
    sum.add(sphere_slice(half, high, to, half + high));
    sum.add(frustum(from, low * cosine, to, high * cosine));
    // Symmetric, so anything else is rounding.
    if (low == high) sum.first.y = 0;
    return sum;
}

Moments solid_moments(const Cylinder& cylinder) {
    const double half = cylinder.height / 2.0;
    return frustum(-half, cylinder.radius, half, cylinder.top_radius.value_or(cylinder.radius));
}

/// A sum of signed tetrahedra, one from the origin to each triangle. With s = a + b + c, one of volume V has the
/// moments V s / 4 and V (a a' + b b' + c c' + s s') / 20.
Moments solid_moments(const Triangles& closed) {
    return sum_over(closed, [](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, glm::dvec3 total, const glm::dmat3& squares) {
        const double volume = glm::dot(a, glm::cross(b, c)) / 6;
        return Moments{volume, total * (volume / 4), squares * (volume / 20)};
    });
}

glm::dmat3 facing_of(const Triangles& triangles) {
    glm::dmat3 sum(0);
    double total = 0;
    for (const auto& [a, b, c] : triangles.corners) {
        const glm::dvec3 origin = triangles.vertices[a];
        const glm::dvec3 normal =
            glm::cross(glm::dvec3(triangles.vertices[b]) - origin, glm::dvec3(triangles.vertices[c]) - origin);
        const double area = glm::length(normal);
        if (area > 0) sum += square(normal) / area;
        total += area;
    }
    return sum / total;
}

Moments transformed_shell(const Moments& shell, const glm::dmat3& facing, const glm::dmat3& linear, glm::dvec3 offset) {
    // Nanson's formula: an area with the normal n grows as a volume does, times the length of inverse(linear)' n.
    const glm::dmat3 inverse = glm::inverse(linear);
    const glm::dmat3 squares = glm::transpose(inverse) * facing * inverse;
    Moments result;
    result.add(shell.transformed(linear, offset),
               std::sqrt(std::fmax(squares[0][0] + squares[1][1] + squares[2][2], 0)));
    return result;
}

/// As for tetrahedra: a triangle of area A has A s / 3 and A (a a' + b b' + c c' + s s') / 12.
Moments shell_moments(const Triangles& triangles) {
    return sum_over(triangles,
                    [](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, glm::dvec3 total, const glm::dmat3& squares) {
                        const double area = glm::length(glm::cross(b - a, c - a)) / 2;
                        return Moments{area, total * (area / 3), squares * (area / 12)};
                    });
}

} // namespace sinew
