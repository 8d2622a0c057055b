#include "surfaces.hpp"

#include "compound_builder.hpp"
#include "triangle_numbers.hpp"

#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

namespace sinew::geometry {
namespace {

/// Which of the materials of a mesh or height field the triangle has.
std::uint32_t material_slot(const ShapeData& leaf, const JPH::Shape& native, const JPH::SubShapeID& id) {
    JPH::SubShapeID rest;
    const JPH::Shape* shape = native.GetLeafShape(id, rest);
    if (shape->GetSubType() == JPH::EShapeSubType::Mesh) {
        return static_cast<const JPH::MeshShape*>(shape)->GetTriangleUserData(rest);
    }
    JPH::uint column = 0;
    JPH::uint row = 0;
    JPH::uint triangle = 0;
    static_cast<const JPH::HeightFieldShape*>(shape)->GetSubShapeCoordinates(rest, column, row, triangle);
    const auto& field = std::get<HeightField>(leaf.geometry);
    return field.cell_materials[std::size_t{row} * (field.columns - 1) + column];
}

std::optional<std::uint32_t> triangle_at(const ShapeData& leaf, const JPH::Shape& native, const JPH::SubShapeID& id) {
    const auto* field = std::get_if<HeightField>(&leaf.geometry);
    const auto* mesh = std::get_if<TriangleMesh>(&leaf.geometry);
    // A plane may be made of triangles too, but they are not the user's.
    if (field == nullptr && mesh == nullptr) return {};
    JPH::SubShapeID rest;
    const JPH::Shape* shape = native.GetLeafShape(id, rest);
    if (shape->GetSubType() == JPH::EShapeSubType::Mesh) {
        const std::optional number = triangle_number(*static_cast<const JPH::MeshShape*>(shape), rest);
        const std::size_t count =
            mesh != nullptr ? mesh->indices.size() / 3 : std::size_t{2} * (field->columns - 1) * (field->rows - 1);
        // The table may have come from a file, and the user will index with this.
        return number && *number < count ? number : std::nullopt;
    }
    JPH::uint column = 0;
    JPH::uint row = 0;
    JPH::uint half = 0;
    static_cast<const JPH::HeightFieldShape*>(shape)->GetSubShapeCoordinates(rest, column, row, half);
    return 2 * (row * (field->columns - 1) + column) + half;
}

} // namespace

Piece piece_at(const ShapeData* shape, const JPH::Shape& native, const JPH::SubShapeID& id) {
    if (shape == nullptr || (shape->depth == 0 && !shape->has_triangles)) return {};
    const ShapePart& part = shape->parts[part_at(native, id)];
    return {part.child, triangle_at(*part.leaf, native, id)};
}

Contact with_pieces(const Piece& first, const Piece& second, bool in_order, Contact contact) {
    const Piece& on_a = in_order ? first : second;
    const Piece& on_b = in_order ? second : first;
    contact.child_a = on_a.child;
    contact.child_b = on_b.child;
    contact.triangle_a = on_a.triangle;
    contact.triangle_b = on_b.triangle;
    return contact;
}

std::uint32_t surface_at(const ShapeData* shape, const JPH::Shape& native, const JPH::SubShapeID& id) {
    if (shape == nullptr || shape->surfaces.size() == 1) return 0;
    const ShapePart& part = shape->parts[part_at(native, id)];
    return part.first_surface + (part.leaf->surfaces.size() > 1 ? material_slot(*part.leaf, native, id) : 0);
}

} // namespace sinew::geometry
