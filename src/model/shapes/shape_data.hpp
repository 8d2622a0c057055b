#pragma once

#include "collision_filter.hpp"
#include "moments.hpp"
#include "triangles.hpp"

#include <sinew/shape.hpp>

#include <glm/mat3x3.hpp>

#include <mutex>

// The inside of a Shape: its compounds flattened to a list of parts, with their materials and mass integrals. Worlds on
// any thread share it, so it never changes once built, but for the backend's cache under its mutex.

namespace sinew {

/// What one region of a shape is made of.
struct Surface {
    MaterialRef material{}; ///< Empty for the body's.
    std::shared_ptr<const CompiledFilter> filter{};
};

/// One piece of a shape once all its compounds are flattened: a point p of `leaf` is at linear * p + offset.
struct ShapePart {
    const ShapeData* leaf = nullptr; ///< Kept alive by the shape that has this part.
    glm::dmat3 linear{1};
    glm::dvec3 offset{0};
    /// Into the shape's surfaces. A mesh or height field with materials adds the slot of the triangle to it.
    std::uint32_t first_surface = 0;
    MaterialRef filling{};                ///< Gives the density. Empty for the body's.
    std::optional<std::uint32_t> child{}; ///< Which child of the outermost compound it is, or is a part of.
};

/// All that is worked out once for a Shape, for any backend to build on.
struct ShapeData {
    Geometry geometry;
    std::optional<Error> error;
    std::uint64_t hash = 0; ///< Of the geometry and its materials.

    std::vector<ShapePart> parts;
    std::vector<Surface> surfaces;
    Triangles triangles; ///< Of a hull, a mesh, or a plane that is not solid, in the plane's frame.
    int depth = 0;       ///< Of nested compounds.
    double radius = 0;   ///< Of a sphere around the origin that holds it; infinite if it is unbounded.

    Moments solid;        ///< By volume.
    Moments filled;       ///< By mass, of the parts that have a material.
    Moments hollow;       ///< By volume, of the parts that take the body's.
    Moments shell;        ///< By area, of open surfaces: how a given mass is spread when there is no volume.
    glm::dmat3 facing{0}; ///< Of a leaf that has a shell.
    bool convex_parts = true;
    bool can_be_dynamic = true;
    bool has_filters = false;
    bool has_materials = false;
    bool one_material = true; ///< All its surfaces are alike.
    bool has_triangles = false;

    /// The Jolt backend's own form of it, built once for all worlds.
    mutable std::mutex native_mutex;
    mutable std::shared_ptr<const void> native;
    mutable std::shared_ptr<const void> mirrored_native;

    /// Null for no shape.
    static const ShapeData* of(const Shape& shape) { return shape.data_.get(); }
};

/// By content: a shape that came back from a file must act as the original did.
inline bool same_shape(const Shape& a, const Shape& b) {
    const ShapeData* first = ShapeData::of(a);
    const ShapeData* second = ShapeData::of(b);
    return first == second ||
           (first != nullptr && second != nullptr && !first->error && !second->error && first->hash == second->hash);
}

/// The material at one surface of a body.
inline const MaterialRef& material_at(const Shape& shape, std::uint32_t surface, const MaterialRef& body_material) {
    const ShapeData* data = ShapeData::of(shape);
    const bool has_own =
        data != nullptr && surface < data->surfaces.size() && !data->surfaces[surface].material.empty();
    return *(has_own ? &data->surfaces[surface].material : &body_material);
}

} // namespace sinew
