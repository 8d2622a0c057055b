#include "fluid_geometry.hpp"

#include "maths.hpp"

#include <glm/matrix.hpp>

// Both questions are answered for a part's leaf, unstretched, and the answer mapped back, which is exact.

namespace sinew {
namespace {

/// A round shape is tessellated with this many sides, and `arcs` bands in each cap. Its volume is then corrected.
constexpr std::size_t sides = 16;
constexpr std::size_t arcs = 4;

/// Adds up the volume under a plane from the triangles of a closed surface.
class Clipper {
public:
    Clipper(glm::dvec3 up, double level) : up_(up), apex_(up * level) {}

    /// Tetrahedra are hung from a point of the plane, so the cut face itself adds nothing.
    void add(const std::array<glm::dvec3, 3>& triangle) {
        // Sutherland-Hodgman clipping against one plane, which leaves at most four corners.
        std::array<glm::dvec3, 4> kept{};
        std::size_t count = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const glm::dvec3 from = triangle[i] - apex_;
            const glm::dvec3 to = triangle[(i + 1) % 3] - apex_;
            const double from_height = glm::dot(up_, from);
            const double to_height = glm::dot(up_, to);
            if (from_height < 0) kept[count++] = from;
            if ((from_height < 0) != (to_height < 0))
                kept[count++] = glm::mix(from, to, from_height / (from_height - to_height));
        }
        for (std::size_t i = 2; i < count; ++i) {
            const double volume = glm::dot(kept[0], glm::cross(kept[i - 1], kept[i])) / 6;
            under_ += volume;
            moment_ += (kept[0] + kept[i - 1] + kept[i]) * (volume / 4);
        }
        whole_ += glm::dot(triangle[0], glm::cross(triangle[1], triangle[2])) / 6;
    }

    /// Scaled to the true volume, which the triangles of a round shape fall short of.
    [[nodiscard]] Submerged result(double true_volume) const {
        if (under_ == 0 || whole_ == 0) return {};
        return {glm::clamp(under_ / whole_, 0.0, 1.0) * true_volume, apex_ + moment_ / under_};
    }

private:
    glm::dvec3 up_;
    glm::dvec3 apex_;
    double under_ = 0;
    double whole_ = 0;
    glm::dvec3 moment_{0};
};

/// Turns an outline of (radius, height) points about Y.
void add_revolved(Clipper& clipper, std::span<const glm::dvec2> outline) {
    static const auto ring = [] {
        std::array<SinCos, sides> table{};
        for (std::size_t i = 0; i < sides; ++i) table[i] = sin_cos(2 * pi * static_cast<double>(i) / sides);
        return table;
    }();
    const auto at = [&](std::size_t point, std::size_t side) {
        return glm::dvec3(outline[point].x * ring[side % sides].cos, outline[point].y,
                          outline[point].x * ring[side % sides].sin);
    };
    for (std::size_t point = 0; point + 1 < outline.size(); ++point) {
        for (std::size_t side = 0; side < sides; ++side) {
            clipper.add({at(point, side), at(point + 1, side), at(point + 1, side + 1)});
            clipper.add({at(point, side), at(point + 1, side + 1), at(point, side + 1)});
        }
    }
}

void add_surface(Clipper& clipper, const Box& box) {
    for (int face = 0; face < 6; ++face) {
        const double sign = face < 3 ? 1 : -1;
        glm::dmat3 half(0);
        for (int i = 0; i < 3; ++i) half[i][(face + i) % 3] = box.size[(face + i) % 3] / 2.0;
        const auto corner = [&](double u, double v) { return half * glm::dvec3(sign, u * sign, v); };
        clipper.add({corner(-1, -1), corner(1, -1), corner(1, 1)});
        clipper.add({corner(-1, -1), corner(1, 1), corner(-1, 1)});
    }
}

void add_surface(Clipper& clipper, const Cylinder& cylinder) {
    const double half = cylinder.height / 2.0;
    const std::array<glm::dvec2, 4> outline{
        {{0, -half}, {cylinder.radius, -half}, {cylinder.top_radius.value_or(cylinder.radius), half}, {0, half}}};
    add_revolved(clipper, outline);
}

void add_surface(Clipper& clipper, const Capsule& capsule) {
    const double bottom = capsule.radius;
    const double top = capsule.top_radius.value_or(capsule.radius);
    const double sine =
        capsule.height > 0 ? glm::clamp((bottom - top) / capsule.height, -1.0, 1.0) : (bottom < top ? -1 : 1);
    // The latitude at which the side, tangent to both caps, meets them.
    const double seam = arc_tangent(sine, std::sqrt(1 - sine * sine));
    std::array<glm::dvec2, 2 * arcs + 2> outline{};
    for (std::size_t i = 0; i <= arcs; ++i) {
        const double share = static_cast<double>(i) / arcs;
        const SinCos low = sin_cos(glm::mix(-pi / 2, seam, share));
        const SinCos high = sin_cos(glm::mix(seam, pi / 2, share));
        outline[i] = {bottom * low.cos, bottom * low.sin - capsule.height / 2.0};
        outline[arcs + 1 + i] = {top * high.cos, top * high.sin + capsule.height / 2.0};
    }
    add_revolved(clipper, outline);
}

std::array<glm::dvec3, 3> corners_of(const Triangles& triangles, const std::array<std::uint32_t, 3>& corners) {
    return {triangles.vertices[corners[0]], triangles.vertices[corners[1]], triangles.vertices[corners[2]]};
}

Submerged submerged_leaf(const ShapeData& leaf, glm::dvec3 up, double level) {
    if (leaf.solid.amount == 0 || level <= -leaf.radius) return {};
    if (level >= leaf.radius) return {leaf.solid.amount, leaf.solid.first / leaf.solid.amount};
    if (std::holds_alternative<Sphere>(leaf.geometry)) {
        const double r = leaf.radius;
        const double depth = r + level;
        // A spherical cap of height h: V = pi h^2 (3r - h) / 3, with its centroid 3 (2r - h)^2 / 4 (3r - h) from the
        // centre.
        return {pi * depth * depth * (3 * r - depth) / 3, up * (-0.75 * (r - level) * (r - level) / (3 * r - depth))};
    }
    Clipper clipper(up, level);
    if (const auto* box = std::get_if<Box>(&leaf.geometry)) add_surface(clipper, *box);
    if (const auto* capsule = std::get_if<Capsule>(&leaf.geometry)) add_surface(clipper, *capsule);
    if (const auto* cylinder = std::get_if<Cylinder>(&leaf.geometry)) add_surface(clipper, *cylinder);
    for (const auto& corners : leaf.triangles.corners) clipper.add(corners_of(leaf.triangles, corners));
    return clipper.result(leaf.solid.amount);
}

double leaf_shadow(const ShapeData& leaf, glm::dvec3 direction) {
    const glm::dvec3 d = glm::abs(direction);
    const double across = std::sqrt(d.x * d.x + d.z * d.z);
    if (const auto* box = std::get_if<Box>(&leaf.geometry))
        return glm::dot(d, leaf.solid.amount / glm::dvec3(box->size));
    if (std::holds_alternative<Sphere>(leaf.geometry)) return pi * leaf.radius * leaf.radius;
    // Exact when not tapered.
    const auto round = [&](const auto& shape, double end_share) {
        const double top = shape.top_radius.value_or(shape.radius);
        const double widest = std::fmax(shape.radius, top);
        return pi * widest * widest * end_share + (shape.radius + top) * shape.height * across;
    };
    if (const auto* capsule = std::get_if<Capsule>(&leaf.geometry)) return round(*capsule, 1);
    if (const auto* cylinder = std::get_if<Cylinder>(&leaf.geometry)) return round(*cylinder, d.y);

    const auto* plane = std::get_if<Plane>(&leaf.geometry);
    if (plane != nullptr) {
        return std::abs(glm::dot(glm::normalize(glm::dvec3(plane->normal)), direction)) * plane->size.x * plane->size.y;
    }
    double sum = 0;
    for (const auto& corners : leaf.triangles.corners) {
        const auto [a, b, c] = corners_of(leaf.triangles, corners);
        sum += std::abs(glm::dot(glm::cross(b - a, c - a), direction)) / 2;
    }
    // A closed surface covers its shadow twice, from the front and the back. That is exact if it is convex.
    return leaf.solid.amount > 0 ? sum / 2 : sum;
}

} // namespace

Submerged submerged(const ShapeData& shape, glm::dvec3 up, double level) {
    Submerged sum;
    for (const ShapePart& part : shape.parts) {
        const glm::dvec3 normal = glm::transpose(part.linear) * up;
        const double length = glm::length(normal);
        const Submerged leaf =
            submerged_leaf(*part.leaf, normal / length, (level - glm::dot(up, part.offset)) / length);
        const double volume = leaf.volume * std::abs(glm::determinant(part.linear));
        sum.volume += volume;
        sum.centroid += (part.linear * leaf.centroid + part.offset) * volume;
    }
    if (sum.volume > 0) sum.centroid /= sum.volume;
    return sum;
}

double shadow_area(const ShapeData& shape, glm::dvec3 direction) {
    double area = 0;
    for (const ShapePart& part : shape.parts) {
        const glm::dvec3 inside = glm::inverse(part.linear) * direction;
        const double length = glm::length(inside);
        area += leaf_shadow(*part.leaf, inside / length) * length * std::abs(glm::determinant(part.linear));
    }
    return area;
}

} // namespace sinew
