#include "geometry_checks.hpp"

#include "checks.hpp"
#include "materials/material_checks.hpp"

#include <array>

namespace sinew {
namespace {

constexpr std::uint32_t most_samples_a_side = 16384;
constexpr std::size_t most_hull_points = 1 << 24;

Result<> check_length(std::string_view name, float length) {
    return check_range(name, length, smallest_length, largest_length);
}

Result<> check_radii(float radius, std::optional<float> top_radius) {
    if (!top_radius || *top_radius == 0) return check_length("radius", radius);
    SINEW_TRY(check_length("top_radius", *top_radius));
    return radius == 0 ? Result<>() : check_length("radius", radius);
}

Result<> check_points(std::string_view name, const std::vector<glm::vec3>& points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!is_within(points[i], largest_length)) return check_point(text("{}[{}]", name, i), points[i]);
    }
    return {};
}

Result<> check_indices(std::string_view name, const std::vector<std::uint32_t>& indices, std::string_view targets,
                       std::size_t count) {
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (indices[i] >= count)
            return bad_argument("{}[{}] is {}, but there are {} {}", name, i, indices[i], count, targets);
    }
    return {};
}

Result<> check_material_slots(std::string_view name, const std::vector<std::uint32_t>& slots, std::size_t wanted,
                              const std::vector<MaterialRef>& materials) {
    if (slots.empty() && materials.empty()) return {};
    if (slots.size() != wanted) return bad_argument("{} has {} entries, but needs {}", name, slots.size(), wanted);
    for (const MaterialRef& material : materials) SINEW_TRY(check_material(*material));
    return check_indices(name, slots, "materials", materials.size());
}

Result<> check(const Box& box) {
    SINEW_TRY(check_length("size.x", box.size.x));
    SINEW_TRY(check_length("size.y", box.size.y));
    return check_length("size.z", box.size.z);
}

Result<> check(const Sphere& sphere) {
    return check_length("radius", sphere.radius);
}

Result<> check(const Capsule& capsule) {
    SINEW_TRY(check_range("height", capsule.height, 0, largest_length));
    return check_radii(capsule.radius, capsule.top_radius);
}

Result<> check(const Cylinder& cylinder) {
    SINEW_TRY(check_length("height", cylinder.height));
    return check_radii(cylinder.radius, cylinder.top_radius);
}

Result<> check(const ConvexHull& hull) {
    if (hull.points.size() > most_hull_points)
        return bad_argument("it has {} points, but may have at most {}", hull.points.size(), most_hull_points);
    return check_points("points", hull.points);
}

Result<> check(const TriangleMesh& mesh) {
    if (mesh.indices.empty()) return bad_argument("it is empty: there are no indices");
    if (mesh.indices.size() % 3 != 0)
        return bad_argument("it has {} indices, not a multiple of 3", mesh.indices.size());
    SINEW_TRY(check_points("vertices", mesh.vertices));
    SINEW_TRY(check_indices("indices", mesh.indices, "vertices", mesh.vertices.size()));
    return check_material_slots("triangle_materials", mesh.triangle_materials, mesh.indices.size() / 3, mesh.materials);
}

Result<> check(const Plane& plane) {
    SINEW_TRY(check_direction("normal", plane.normal));
    SINEW_TRY(check_range("offset", plane.offset, -largest_length, largest_length));
    if (plane.size.x != infinity) SINEW_TRY(check_length("size.x", plane.size.x));
    if (plane.size.y != infinity) SINEW_TRY(check_length("size.y", plane.size.y));
    return {};
}

Result<> check(const HeightField& field) {
    SINEW_TRY(check_range("columns", field.columns, 2, most_samples_a_side));
    SINEW_TRY(check_range("rows", field.rows, 2, most_samples_a_side));
    const std::size_t samples = std::size_t{field.columns} * field.rows;
    if (field.heights.size() != samples) {
        return bad_argument("it has {} heights, but {} columns x {} rows need {}", field.heights.size(), field.columns,
                            field.rows, samples);
    }
    SINEW_TRY(check_length("spacing.x", field.spacing.x));
    SINEW_TRY(check_length("spacing.y", field.spacing.y));
    for (std::size_t i = 0; i < samples; ++i) {
        if (field.heights[i] != HeightField::hole && !(std::abs(field.heights[i]) <= largest_length)) {
            return check_range(text("heights[{}]", i), field.heights[i], -largest_length, largest_length);
        }
    }
    const auto solid = [&](std::size_t sample) { return field.heights[sample] != HeightField::hole; };
    bool any_triangle = false;
    for (std::size_t i = 0; i + field.columns < samples && !any_triangle; ++i) {
        any_triangle = (i + 1) % field.columns != 0 && solid(i) && solid(i + field.columns + 1) &&
                       (solid(i + 1) || solid(i + field.columns));
    }
    if (!any_triangle) return bad_argument("its holes leave no triangle");
    return check_material_slots("cell_materials", field.cell_materials,
                                std::size_t{field.columns - 1} * (field.rows - 1), field.materials);
}

Result<> check(const CompoundChild& child) {
    if (child.shape.empty()) return bad_argument("it has no shape");
    SINEW_TRY(child.shape.check());
    SINEW_TRY(check_pose({child.position, child.rotation}));
    SINEW_TRY(check_vector("scale", child.scale, largest_length));
    if (child.scale.x == 0 || child.scale.y == 0 || child.scale.z == 0) {
        return bad_argument("scale is ({}, {}, {}), which flattens it", child.scale.x, child.scale.y, child.scale.z);
    }
    return check_material(*child.material);
}

Result<> check(const Compound& compound) {
    if (compound.children.empty()) return bad_argument("it has no children");
    for (std::size_t i = 0; i < compound.children.size(); ++i) {
        const Result<> child = check(compound.children[i]);
        if (!child) return within(text("child {}", i), child.error());
    }
    return {};
}

} // namespace

Result<> check_geometry(const Geometry& geometry) {
    return std::visit([](const auto& kind) { return check(kind); }, geometry);
}

std::string_view geometry_name(const Geometry& geometry) {
    constexpr std::array names{"box",           "sphere", "capsule",      "cylinder", "convex hull",
                               "triangle mesh", "plane",  "height field", "compound"};
    static_assert(names.size() == std::variant_size_v<Geometry>);
    return names[geometry.index()];
}

} // namespace sinew
