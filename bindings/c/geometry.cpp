#include "asset_list.hpp"

#include <fmt/format.h>

// Reading a shape back.

using namespace sinew;
using namespace sinew::c;

namespace {

static_assert(std::variant_size_v<Geometry> == SINEW_SHAPE_COMPOUND + 1);

template <class Type>
sinew_geometry measures_of(const Type& from) {
    sinew_geometry to{};
    if constexpr (std::same_as<Type, Box>) assign(to.size, from.size);
    if constexpr (requires { from.radius; }) to.radius = from.radius;
    if constexpr (requires { from.top_radius; }) {
        to.height = from.height;
        to.top_radius = from.top_radius.value_or(from.radius);
    }
    if constexpr (std::same_as<Type, Plane>) {
        to.size = {from.size.x, 0, from.size.y};
        SINEW_ASSIGN(normal, offset, two_sided)
    }
    if constexpr (std::same_as<Type, Compound>) to.child_count = static_cast<std::uint32_t>(from.children.size());
    return to;
}

template <class Type>
const Type& geometry_as(const Shape& shape, const char* name) {
    const auto* geometry = std::get_if<Type>(shape.geometry());
    if (geometry == nullptr) fail(ErrorCode::InvalidState, fmt::format("the shape is no {}", name));
    return *geometry;
}

/// Writes describe(geometry), which may point into the geometry.
template <class Type, class C, class Describe>
int lend_geometry(const char* operation, const sinew_shape* shape, const char* name, C* out, size_t size,
                  const Describe& describe) {
    return guard(operation, [&] {
        thread_local DeepLoan loan;
        loan.refill([&] {
            const Shape& kept = DeepLoan::current()->keep(*share(shape));
            Out(out, size).write(describe(geometry_as<Type>(kept, name)));
        });
    });
}

const std::uint32_t* unless_empty(const std::vector<std::uint32_t>& indices) {
    return indices.empty() ? nullptr : indices.data();
}

} // namespace

int sinew_shape_get_geometry(const sinew_shape* shape, sinew_geometry* out, size_t size) {
    return guard(__func__, [&] {
        const auto its = share(shape);
        auto measures = std::visit([](const auto& geometry) { return measures_of(geometry); }, *its->geometry());
        measures.type = static_cast<std::int32_t>(its->geometry()->index());
        Out(out, size).write(measures);
    });
}

int sinew_shape_get_points(const sinew_shape* shape, sinew_vec3* out, size_t capacity) {
    return guard(__func__, [&] {
        return write_list(geometry_as<ConvexHull>(*share(shape), "convex hull").points, out, capacity);
    });
}

int sinew_shape_get_mesh(const sinew_shape* shape, sinew_mesh_desc* out, size_t size) {
    return lend_geometry<TriangleMesh>(__func__, shape, "mesh", out, size, [](const TriangleMesh& from) {
        sinew_mesh_desc to{.triangle_count = static_cast<std::uint32_t>(from.indices.size() / 3),
                           .indices = from.indices.data(),
                           .triangle_materials = unless_empty(from.triangle_materials)};
        lend_list<&sinew_mesh_desc::vertices>(to.vertices, to.vertex_count, from.vertices);
        lend_list<&sinew_mesh_desc::materials>(to.materials, to.material_count, from.materials);
        return to;
    });
}

int sinew_shape_get_height_field(const sinew_shape* shape, sinew_height_field_desc* out, size_t size) {
    return lend_geometry<HeightField>(__func__, shape, "height field", out, size, [](const HeightField& from) {
        sinew_height_field_desc to{.columns = from.columns,
                                   .rows = from.rows,
                                   .spacing_x = from.spacing.x,
                                   .spacing_z = from.spacing.y,
                                   .heights = from.heights.data(),
                                   .cell_materials = unless_empty(from.cell_materials)};
        lend_list<&sinew_height_field_desc::materials>(to.materials, to.material_count, from.materials);
        return to;
    });
}

sinew_shape* sinew_shape_copy_child(const sinew_shape* shape, uint32_t index, sinew_compound_child* out, size_t size) {
    return guard(__func__, [&] {
        const auto its = share(shape);
        const auto& children = geometry_as<Compound>(*its, "compound").children;
        check_index(index, children.size(), "children");
        CompoundChild child = children[index];
        Shape own = std::exchange(child.shape, {});
        thread_local DeepLoan loan;
        loan.refill([&] { Out(out, size).write(child); });
        return make_object<sinew_shape>(std::move(own));
    });
}
