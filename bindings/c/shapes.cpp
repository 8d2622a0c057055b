#include "bytes.hpp"
#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

constexpr sinew_height_field_desc default_height_field{.spacing_x = 1, .spacing_z = 1};

static_assert(SINEW_HOLE == HeightField::hole);

/// `describe` gives a geometry or a shape.
template <class Describe>
sinew_shape* create_shape(const char* operation, const Describe& describe) {
    return guard(operation, [&] {
        Shape shape = describe();
        take(shape.check());
        return make_object<sinew_shape>(std::move(shape));
    });
}

std::optional<float> taper(float radius, float top_radius) {
    return top_radius != radius ? std::optional(top_radius) : std::nullopt;
}

/// NULL is an empty list.
std::vector<std::uint32_t> material_indices(const std::uint32_t* indices, std::size_t count) {
    return list_of<std::uint32_t>(indices, indices != nullptr ? count : 0, "");
}

} // namespace

namespace sinew::c {

void assign(CompoundChild& to, const sinew_compound_child& from) {
    SINEW_ASSIGN(shape, position, rotation, scale, material)
    if (from.filter == nullptr) return;
    const sinew_collision_filter& given = *from.filter;
    CollisionFilter& filter = to.filter.emplace();
    filter.systems = list_of<std::string>(given.systems, given.system_count, "`systems`");
    if (given.has_collide_with)
        filter.collide_with = list_of<std::string>(given.collide_with, given.collide_with_count, "`collide_with`");
    filter.not_collide_with =
        list_of<std::string>(given.not_collide_with, given.not_collide_with_count, "`not_collide_with`");
}

void assign(sinew_compound_child& to, const CompoundChild& from) {
    SINEW_ASSIGN(shape, position, rotation, scale)
    if (!from.material.empty()) lend_nested(to.material, from.material);
    if (!from.filter) return;
    using Filter = sinew_collision_filter;
    Filter filter{.has_collide_with = from.filter->collide_with.has_value()};
    lend_list<&Filter::systems>(filter.systems, filter.system_count, from.filter->systems);
    if (filter.has_collide_with)
        lend_list<&Filter::collide_with>(filter.collide_with, filter.collide_with_count, *from.filter->collide_with);
    lend_list<&Filter::not_collide_with>(filter.not_collide_with, filter.not_collide_with_count,
                                         from.filter->not_collide_with);
    lend_nested(to.filter, filter);
}

} // namespace sinew::c

int sinew_mesh_desc_init(sinew_mesh_desc* desc, size_t size) {
    return initialise(__func__, desc, size, sinew_mesh_desc{});
}

int sinew_height_field_desc_init(sinew_height_field_desc* desc, size_t size) {
    return initialise(__func__, desc, size, default_height_field);
}

int sinew_compound_child_init(sinew_compound_child* child, size_t size) {
    return initialise(__func__, child, size, CompoundChild{});
}

sinew_shape* sinew_shape_create_box(sinew_vec3 size) {
    return create_shape(__func__, [&] { return Box{converted<glm::vec3>(size)}; });
}

sinew_shape* sinew_shape_create_sphere(float radius) {
    return create_shape(__func__, [&] { return Sphere{radius}; });
}

sinew_shape* sinew_shape_create_capsule(float radius, float height, float top_radius) {
    return create_shape(__func__, [&] { return Capsule{radius, height, taper(radius, top_radius)}; });
}

sinew_shape* sinew_shape_create_cylinder(float radius, float height, float top_radius) {
    return create_shape(__func__, [&] { return Cylinder{radius, height, taper(radius, top_radius)}; });
}

sinew_shape* sinew_shape_create_convex_hull(const sinew_vec3* points, size_t count) {
    return create_shape(__func__, [&] { return ConvexHull{list_of<glm::vec3>(points, count, "points")}; });
}

sinew_shape* sinew_shape_create_mesh(const sinew_mesh_desc* desc) {
    return create_shape(__func__, [&] {
        const auto mesh = completed(desc, {});
        return TriangleMesh{list_of<glm::vec3>(mesh.vertices, mesh.vertex_count, "vertices"),
                            list_of<std::uint32_t>(mesh.indices, std::size_t{3} * mesh.triangle_count, "indices"),
                            list_of<MaterialRef>(mesh.materials, mesh.material_count, "materials"),
                            material_indices(mesh.triangle_materials, mesh.triangle_count)};
    });
}

sinew_shape* sinew_shape_create_plane(sinew_vec3 normal, float offset) {
    return create_shape(__func__, [&] { return Plane{.normal = converted<glm::vec3>(normal), .offset = offset}; });
}

sinew_shape* sinew_shape_create_sheet(sinew_vec3 normal, float offset, float size_x, float size_z, bool two_sided) {
    return create_shape(__func__,
                        [&] { return Plane{converted<glm::vec3>(normal), offset, {size_x, size_z}, two_sided}; });
}

sinew_shape* sinew_shape_create_height_field(const sinew_height_field_desc* desc) {
    return create_shape(__func__, [&] {
        const auto field = completed(desc, default_height_field);
        const std::size_t samples = std::size_t{field.columns} * field.rows;
        const std::size_t cells = samples != 0 ? std::size_t{field.columns - 1} * (field.rows - 1) : 0;
        return HeightField{field.columns,
                           field.rows,
                           list_of<float>(field.heights, samples, "heights"),
                           {field.spacing_x, field.spacing_z},
                           list_of<MaterialRef>(field.materials, field.material_count, "materials"),
                           material_indices(field.cell_materials, cells)};
    });
}

sinew_shape* sinew_shape_create_compound(const sinew_compound_child* children, size_t count) {
    return create_shape(__func__, [&] {
        Compound compound{std::vector<CompoundChild>(count)};
        const auto* next = children;
        for (CompoundChild& to : compound.children) {
            assign(to, next);
            next = reinterpret_cast<const sinew_compound_child*>(reinterpret_cast<const std::byte*>(next) +
                                                                 next->struct_size);
        }
        return compound;
    });
}

sinew_shape* sinew_shape_create_scaled(const sinew_shape* shape, sinew_vec3 scale) {
    return create_shape(__func__, [&] { return share(shape)->scaled(converted<glm::vec3>(scale)); });
}

int sinew_shape_destroy(sinew_shape* shape) {
    return destroy(__func__, shape);
}

double sinew_shape_get_volume(const sinew_shape* shape) {
    return guard(__func__, [&] { return double{share(shape)->volume()}; });
}

int sinew_shape_cook(const sinew_shape* shape) {
    return guard(__func__, [&] { return share(shape)->cook(); });
}

int64_t sinew_shape_to_bytes(const sinew_shape* shape, void* out, size_t capacity) {
    return guard(__func__, [&] { return write_bytes(take(share(shape)->to_bytes()), out, capacity); });
}

sinew_shape* sinew_shape_from_bytes(const void* bytes, size_t count) {
    return create_shape(__func__, [&] { return take(Shape::from_bytes(given_bytes(bytes, count))); });
}
