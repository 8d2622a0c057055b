#include "obstacles.hpp"

#include "maths.hpp"

#include <glm/matrix.hpp>

namespace sinew::cloth {
namespace {

/// Ticks for which the index of a shape is kept after a cloth was last near it.
constexpr std::uint64_t index_lifetime = 3600;

template <class Vector>
Vector direction_or(Vector vector, Vector otherwise) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : otherwise;
}

template <class Vector>
Vector nearest_on_segment(Vector point, Vector from, Vector to) {
    const Vector along = to - from;
    return from +
           along * std::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-30F), 0.0F, 1.0F);
}

// Each of these takes the direction from the nearest point, and puts the facet as far along it as the shape reaches.

Facet facet_of(const Sphere& sphere, glm::vec3 point) {
    return {direction_or(point, {0, 1, 0}), sphere.radius};
}

Facet facet_of(const Box& box, glm::vec3 point) {
    const glm::vec3 half = box.size / 2.0F;
    const glm::vec3 beyond = glm::abs(point) - half;
    const int axis = beyond.x > beyond.y && beyond.x > beyond.z ? 0 : beyond.y >= beyond.z ? 1 : 2;
    glm::vec3 face(0);
    face[axis] = point[axis] < 0 ? -1 : 1;
    const glm::vec3 normal = direction_or(point - glm::clamp(point, -half, half), face);
    return {normal, glm::dot(glm::abs(normal), half)};
}

Facet facet_of(const Capsule& capsule, glm::vec3 point) {
    const float top = capsule.top_radius.value_or(capsule.radius);
    const float half = capsule.height / 2;
    float along = point.y;
    if (top != capsule.radius) {
        // The side's normal rises by `sine`. Where that is 1, one ball holds the other.
        const float sine = std::clamp((capsule.radius - top) / std::max(capsule.height, 1e-9F), -1.0F, 1.0F);
        along -=
            (glm::length(glm::vec2(point.x, point.z)) + 1e-6F) * sine / std::sqrt(std::max(1 - sine * sine, 1e-20F));
    }
    const glm::vec3 normal = direction_or(point - glm::vec3(0, std::clamp(along, -half, half), 0), {1, 0, 0});
    return {normal, std::max(top + normal.y * half, capsule.radius - normal.y * half)};
}

/// In the half-plane through its axis, where it is a trapezium.
Facet facet_of(const Cylinder& cylinder, glm::vec3 point) {
    const glm::vec2 low(cylinder.radius, -cylinder.height / 2);
    const glm::vec2 high(cylinder.top_radius.value_or(cylinder.radius), cylinder.height / 2);
    const glm::vec2 outwards = direction_or(glm::vec2(point.x, point.z), {1, 0});
    const glm::vec2 flat(glm::length(glm::vec2(point.x, point.z)), point.y);
    const glm::vec2 side = glm::normalize(glm::vec2(high.y - low.y, low.x - high.x));
    const glm::vec2 rim = flat.y < 0 ? low : high;
    const float past_side = glm::dot(side, flat - low);
    const float past_end = std::abs(flat.y) - high.y;
    glm::vec2 normal(0, flat.y < 0 ? -1 : 1);
    if (past_side <= 0 && past_end <= 0) {
        if (past_side > past_end) normal = side;
    } else if (past_end <= 0 || flat.x > rim.x) {
        normal = direction_or(flat - nearest_on_segment(flat, low, high), side);
    }
    return {{outwards.x * normal.x, normal.y, outwards.y * normal.x},
            std::max(glm::dot(normal, low), glm::dot(normal, high))};
}

Facet facet_of(std::span<const glm::vec4> planes, glm::vec3 point) {
    Facet best;
    float highest = -infinity;
    for (const glm::vec4& plane : planes) {
        const float height = glm::dot(glm::vec3(plane), point) - plane.w;
        if (height <= highest) continue;
        highest = height;
        best = {glm::vec3(plane), plane.w};
    }
    return best;
}

/// Keeps the nearest of the triangles that it is shown.
struct NearestTriangle {
    glm::vec3 point;
    float reach;
    float depth;
    Facet facet{};
    float rank = reach;

    void consider(glm::vec3 a, glm::vec3 b, glm::vec3 c, std::uint32_t surface) {
        const glm::vec3 normal = direction_or(glm::cross(b - a, c - a), glm::vec3(0));
        const float height = glm::dot(normal, point - a);
        if (normal == glm::vec3(0) || std::abs(height) >= rank) return;
        glm::vec3 nearest = point - normal * height;
        float squared = infinity;
        for (const auto& [from, to] : {std::pair{a, b}, {b, c}, {c, a}}) {
            if (glm::dot(glm::cross(to - from, point - from), normal) >= 0) continue;
            const glm::vec3 on_edge = nearest_on_segment(point, from, to);
            if (const float its = glm::dot(point - on_edge, point - on_edge); its < squared) {
                squared = its;
                nearest = on_edge;
            }
        }
        const bool is_over = squared == infinity;
        const float distance = is_over ? std::abs(height) : std::sqrt(squared);
        // Of two that share the nearest edge, or lie back to back, the one that faces the point counts.
        const float its_rank = height < 0 ? distance * 1.01F + 1e-5F : distance;
        if (its_rank >= rank) return;
        rank = its_rank;
        reach = distance;
        facet = {};
        if (height < 0 && (!is_over || distance > depth)) return;
        const glm::vec3 away = is_over ? normal : direction_or(point - nearest, normal);
        facet = {away, glm::dot(away, nearest), surface};
    }
};

/// Calls visit(a, b, c, material slot) for the triangles in those bounds, split as the solvers split them.
void for_each_triangle(const HeightField& field, const Bounds& bounds, auto visit) {
    const auto cell = [](float place, float spacing, std::uint32_t samples) {
        return static_cast<std::uint32_t>(std::clamp(place / spacing, 0.0F, static_cast<float>(samples - 2)));
    };
    const auto sample = [&](std::uint32_t column, std::uint32_t row) {
        return glm::vec3(static_cast<float>(column) * field.spacing.x, field.heights[row * field.columns + column],
                         static_cast<float>(row) * field.spacing.y);
    };
    const std::uint32_t last_row = cell(bounds.high.z, field.spacing.y, field.rows);
    const std::uint32_t last_column = cell(bounds.high.x, field.spacing.x, field.columns);
    for (std::uint32_t row = cell(bounds.low.z, field.spacing.y, field.rows); row <= last_row; ++row) {
        for (std::uint32_t column = cell(bounds.low.x, field.spacing.x, field.columns); column <= last_column;
             ++column) {
            const std::uint32_t slot =
                field.cell_materials.empty() ? 0 : field.cell_materials[row * (field.columns - 1) + column];
            const glm::vec3 first = sample(column, row);
            const glm::vec3 across = sample(column + 1, row + 1);
            for (const auto& [b, c] : {std::pair{sample(column, row + 1), across}, {across, sample(column + 1, row)}}) {
                if (std::max({first.y, b.y, c.y}) != HeightField::hole) visit(first, b, c, slot);
            }
        }
    }
}

} // namespace

const LeafIndex* LeafIndices::of(const ShapeData& leaf) {
    const Triangles& mesh = leaf.triangles;
    if (mesh.corners.empty()) return nullptr;
    auto found = by_hash_.find(leaf.hash);
    if (found == by_hash_.end()) {
        LeafIndex index;
        std::vector<BoxTree::Item> items;
        for (std::uint32_t triangle = 0; triangle < mesh.corners.size(); ++triangle) {
            const glm::vec3 a = mesh.vertices[mesh.corners[triangle][0]];
            const glm::vec3 b = mesh.vertices[mesh.corners[triangle][1]];
            const glm::vec3 c = mesh.vertices[mesh.corners[triangle][2]];
            if (leaf.has_triangles) {
                items.push_back({Bounds{a, a}.joined({b, b}).joined({c, c}), triangle});
            } else if (const glm::vec3 normal = direction_or(glm::cross(b - a, c - a), {}); normal != glm::vec3(0)) {
                // A sliver's normal may be off, so the plane goes by the corner that is farthest along it.
                float offset = -infinity;
                for (const glm::vec3 corner : mesh.vertices) offset = std::max(offset, glm::dot(normal, corner));
                index.planes.emplace_back(normal, offset);
            }
        }
        index.triangles.build(items);
        found = by_hash_.emplace(leaf.hash, std::move(index)).first;
    }
    found->second.last_used = now_;
    return &found->second;
}

void LeafIndices::drop_unused() {
    if (++now_ % index_lifetime != 0) return;
    std::erase_if(by_hash_, [&](const auto& entry) { return entry.second.last_used + index_lifetime < now_; });
}

Obstacle::Obstacle(const ShapePart& part, LeafIndices& indices)
    : leaf_(part.leaf), index_(indices.of(*part.leaf)), first_surface_(part.first_surface) {
    glm::dmat3 linear = part.linear;
    glm::dvec3 offset = part.offset;
    if (const auto* plane = std::get_if<Plane>(&leaf_->geometry)) {
        const Pose frame = plane_frame(*plane);
        offset += linear * glm::dvec3(frame.position);
        linear = linear * to_matrix(frame.rotation);
    }
    linear_ = linear;
    offset_ = offset;
    inverse_ = glm::inverse(linear);
}

Facet Obstacle::nearest(glm::vec3 point) const {
    const glm::vec3 inside = inverse_ * (point - offset_);
    const Facet own = std::visit(
        [&]<class Kind>(const Kind& geometry) -> Facet {
            if constexpr (std::same_as<Kind, ConvexHull>) {
                return facet_of(index_->planes, inside);
            } else if constexpr (requires { facet_of(geometry, inside); }) {
                return facet_of(geometry, inside);
            } else {
                return {{0, 1, 0}, 0}; // A half-space, in its own frame.
            }
        },
        leaf_->geometry);
    // A plane that touches a shape still does when both are stretched. Its normal goes by the inverse transpose.
    const glm::vec3 normal = own.normal * inverse_;
    const float scale = 1 / glm::length(normal);
    return {normal * scale, (own.offset + glm::dot(normal, offset_)) * scale, first_surface_};
}

Facet Obstacle::nearest(glm::vec3 point, float& reach, float depth) const {
    const glm::vec3 inside = inverse_ * (point - offset_);
    if (!std::isfinite(inside.x + inside.y + inside.z)) return {};
    const glm::vec3 per_metre =
        glm::sqrt(inverse_[0] * inverse_[0] + inverse_[1] * inverse_[1] + inverse_[2] * inverse_[2]);
    Bounds bounds = Bounds{inside, inside}.grown(per_metre * reach);
    const bool mirrors = glm::determinant(linear_) < 0;
    NearestTriangle best{point, reach, depth};
    const auto consider = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c, std::uint32_t slot) {
        if (mirrors) std::swap(b, c);
        best.consider(linear_ * a + offset_, linear_ * b + offset_, linear_ * c + offset_, first_surface_ + slot);
    };
    if (const auto* field = std::get_if<HeightField>(&leaf_->geometry)) {
        for_each_triangle(*field, bounds, consider);
    } else {
        const Triangles& mesh = leaf_->triangles;
        index_->triangles.search(bounds, [&](std::uint32_t triangle) {
            const auto [a, b, c] = mesh.corners[triangle];
            consider(mesh.vertices[a], mesh.vertices[b], mesh.vertices[c],
                     mesh.material_slots.empty() ? 0 : mesh.material_slots[triangle]);
            bounds = Bounds{inside, inside}.grown(per_metre * best.rank);
        });
    }
    reach = best.reach;
    return best.facet;
}

float radius_of(const ShapePart& part) {
    // No eigenvalue of M' M is above its largest sum of a row.
    const glm::dmat3 squared = glm::transpose(part.linear) * part.linear;
    const double stretch = largest(glm::abs(squared[0]) + glm::abs(squared[1]) + glm::abs(squared[2]));
    return static_cast<float>(std::sqrt(stretch) * part.leaf->radius);
}

} // namespace sinew::cloth
