#include "surfaces.hpp"

#include "compound_builder.hpp"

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

} // namespace

std::uint32_t surface_at(const ShapeData* shape, const JPH::Shape& native, const JPH::SubShapeID& id) {
    if (shape == nullptr || shape->surfaces.size() == 1) return 0;
    const ShapePart& part = shape->parts[part_at(native, id)];
    return part.first_surface + (part.leaf->surfaces.size() > 1 ? material_slot(*part.leaf, native, id) : 0);
}

} // namespace sinew::geometry
