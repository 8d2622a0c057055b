#include "checks.hpp"
#include "content_hasher.hpp"
#include "convex_hull.hpp"
#include "geometry_checks.hpp"
#include "maths.hpp"
#include "shape_data.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace sinew {
namespace {

/// A compound can hold another many times over, so a small input could flatten to an enormous list.
constexpr int deepest_compound = 64;
constexpr std::size_t most_parts = 1 << 20;
constexpr std::size_t most_surfaces = 1 << 22;

double bounding_radius(const Triangles& triangles) {
    double radius = 0;
    for (const glm::dvec3 vertex : triangles.vertices) radius = std::fmax(radius, glm::length(vertex));
    return radius;
}

void set_surfaces(ShapeData& data, const std::vector<MaterialRef>& materials) {
    if (materials.empty()) return;
    data.surfaces.clear();
    for (const MaterialRef& material : materials) data.surfaces.push_back({material});
    data.has_materials = true;
}

/// A leaf is any geometry but a compound. Each overload sets its moments and bounding radius.
Result<> build_leaf(ShapeData& data, const Box& box) {
    data.solid = solid_moments(box);
    data.radius = glm::length(glm::dvec3(box.size)) / 2;
    return {};
}

Result<> build_leaf(ShapeData& data, const Sphere& sphere) {
    data.solid = solid_moments(sphere);
    data.radius = sphere.radius;
    return {};
}

template <class Round>
    requires(std::same_as<Round, Capsule> || std::same_as<Round, Cylinder>)
Result<> build_leaf(ShapeData& data, const Round& round) {
    data.solid = solid_moments(round);
    data.radius = round.height / 2 + std::max(round.radius, round.top_radius.value_or(0));
    return {};
}

Result<> build_leaf(ShapeData& data, const ConvexHull& hull) {
    SINEW_LET(surface, convex_hull(hull.points));
    data.triangles = std::move(surface);
    data.solid = solid_moments(data.triangles);
    data.radius = bounding_radius(data.triangles);
    return {};
}

Result<> build_leaf(ShapeData& data, const TriangleMesh& mesh) {
    data.triangles = welded(mesh);
    const Moments shell = shell_moments(data.triangles);
    if (shell.amount == 0) return bad_argument("none of its {} triangles has an area", mesh.indices.size() / 3);
    if (is_closed(data.triangles)) data.solid = solid_moments(data.triangles);
    // A sheet with triangles on both sides is closed, but encloses only rounding errors.
    if (data.solid.amount <= 1e-9 * shell.amount * std::sqrt(shell.amount)) {
        data.solid = {};
        data.shell = shell;
        data.facing = facing_of(data.triangles);
    }
    data.radius = bounding_radius(data.triangles);
    data.convex_parts = false;
    set_surfaces(data, mesh.materials);
    return {};
}

Result<> build_leaf(ShapeData& data, const Plane& plane) {
    if (!is_half_space(plane)) data.triangles = triangulate(plane);
    data.convex_parts = false;
    data.can_be_dynamic = plane.size.x != infinity && plane.size.y != infinity;
    data.radius = data.can_be_dynamic ? bounding_radius(data.triangles) + std::abs(plane.offset) : HUGE_VAL;
    if (data.can_be_dynamic) {
        const Pose frame = plane_frame(plane);
        data.shell = shell_moments(data.triangles).transformed(to_matrix(frame.rotation), frame.position);
        const glm::dvec3 normal = unit_vector(plane.normal);
        data.facing = glm::outerProduct(normal, normal);
    }
    return {};
}

Result<> build_leaf(ShapeData& data, const HeightField& field) {
    float tallest = 0;
    for (const float height : field.heights) {
        if (height != HeightField::hole) tallest = std::max(tallest, std::abs(height));
    }
    const glm::dvec2 size = glm::dvec2(field.spacing) * glm::dvec2(field.columns - 1, field.rows - 1);
    data.radius = glm::length(glm::dvec3(size, tallest));
    data.convex_parts = false;
    data.can_be_dynamic = false;
    set_surfaces(data, field.materials);
    return {};
}

template <class Leaf>
Result<> build(ShapeData& data, const Leaf& leaf) {
    data.parts.push_back({.leaf = &data});
    data.surfaces.emplace_back();
    SINEW_TRY(build_leaf(data, leaf));
    data.hollow = data.solid;
    data.has_triangles = std::is_same_v<Leaf, HeightField> || (!data.convex_parts && !data.triangles.corners.empty());
    return {};
}

/// Scales multiply up through nested compounds, so each factor may be fine and their product not.
Result<> check_stretch(const ShapePart& part) {
    for (int axis = 0; axis < 3; ++axis) {
        const double stretch = glm::length(part.linear[axis]);
        SINEW_TRY(check_range("the scale of a part", stretch, smallest_length, 1 / smallest_length));
        if (std::isinf(part.leaf->radius)) continue;
        SINEW_TRY(check_range("the scaled size of a part", stretch * part.leaf->radius, smallest_length / 2,
                              2 * largest_length));
    }
    return check_point("the position of a part", part.offset);
}

/// Appends the child's parts in the compound's space. The innermost material or filter wins.
Result<> add_child(ShapeData& data, const CompoundChild& child) {
    const ShapeData& inner = *ShapeData::of(child.shape);
    if (inner.depth >= deepest_compound) return bad_argument("compounds nest more than {} deep", deepest_compound);
    if (data.parts.size() + inner.parts.size() > most_parts) return bad_argument("it has over {} parts", most_parts);
    if (data.surfaces.size() + inner.surfaces.size() > most_surfaces)
        return bad_argument("its parts have over {} materials, counting each part's anew", most_surfaces);

    glm::dmat3 linear = to_matrix(child.rotation);
    for (int axis = 0; axis < 3; ++axis) linear[axis] *= child.scale[axis];
    const glm::dvec3 offset = child.position;
    for (ShapePart part : inner.parts) {
        part.offset = linear * part.offset + offset;
        part.linear = linear * part.linear;
        part.first_surface += static_cast<std::uint32_t>(data.surfaces.size());
        if (part.filling.empty()) part.filling = child.material;
        SINEW_TRY(check_stretch(part));

        const Moments solid = part.leaf->solid.transformed(part.linear, part.offset);
        data.solid.add(solid);
        if (part.filling.empty()) {
            data.hollow.add(solid);
        } else {
            data.filled.add(solid, part.filling->density);
        }
        data.shell.add(transformed_shell(part.leaf->shell, part.leaf->facing, part.linear, part.offset));
        data.parts.push_back(std::move(part));
    }

    const auto filter = child.filter ? std::make_shared<const CompiledFilter>(*child.filter) : nullptr;
    for (const Surface& surface : inner.surfaces) {
        data.surfaces.push_back(
            {surface.material.empty() ? child.material : surface.material, surface.filter ? surface.filter : filter});
    }
    data.radius = std::fmax(data.radius, glm::length(offset) + inner.radius * largest(glm::abs(child.scale)));
    data.depth = std::max(data.depth, inner.depth + 1);
    data.convex_parts &= inner.convex_parts;
    data.can_be_dynamic &= inner.can_be_dynamic;
    data.has_triangles |= inner.has_triangles;
    data.has_filters |= inner.has_filters || child.filter;
    data.has_materials |= inner.has_materials || !child.material.empty();
    return {};
}

/// Whether it is what Shape::scaled makes, which the user does not think of as a compound.
bool only_scales(const Compound& compound) {
    if (compound.children.size() != 1) return false;
    const CompoundChild& child = compound.children[0];
    return child.scale != glm::vec3(1) && Pose{child.position, child.rotation} == Pose() && child.material.empty() &&
           !child.filter;
}

Result<> build(ShapeData& data, const Compound& compound) {
    const bool numbers_children = !only_scales(compound);
    for (std::uint32_t child = 0; child < compound.children.size(); ++child) {
        const std::size_t first = data.parts.size();
        SINEW_TRY(add_child(data, compound.children[child]));
        for (std::size_t i = first; numbers_children && i < data.parts.size(); ++i) data.parts[i].child = child;
    }
    return {};
}

Result<> build(ShapeData& data) {
    SINEW_TRY(check_geometry(data.geometry));
    SINEW_TRY(std::visit([&](const auto& kind) { return build(data, kind); }, data.geometry));
    const MaterialRef& first = data.surfaces[0].material;
    data.one_material = std::ranges::all_of(data.surfaces, [&](const Surface& surface) {
        return surface.material.empty() == first.empty() && *surface.material == *first;
    });
    ContentHasher hasher;
    hasher(data.geometry);
    data.hash = hasher.digest();
    return {};
}

} // namespace

/// A constructor has no Result, so the error is kept, for check() and for whatever uses the shape.
Shape::Shape(Geometry geometry) {
    const auto data = std::make_shared<ShapeData>();
    data->geometry = std::move(geometry);
    if (const Result<> built = build(*data); !built) {
        data->error = within(geometry_name(data->geometry), built.error()).error();
        data->solid = {};
    }
    data_ = data;
}

Shape Shape::scaled(glm::vec3 scale) const {
    if (empty() || scale == glm::vec3(1)) return *this;
    return Compound{{{.shape = *this, .scale = scale}}};
}

Result<> Shape::check() const {
    if (data_ && data_->error) return named<void>("Shape", std::unexpected(*data_->error));
    return {};
}

const Geometry* Shape::geometry() const {
    return data_ ? &data_->geometry : nullptr;
}

float Shape::volume() const {
    return data_ ? static_cast<float>(data_->solid.amount) : 0;
}

} // namespace sinew
