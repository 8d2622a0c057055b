#pragma once

#include "shape_builder.hpp"

#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

// Jolt names a triangle by 32 bits, of which a compound takes enough to count its children and leaves the same number
// to each. So where large meshes and many parts do not fit side by side, parts of like size go in inner compounds.

namespace sinew::geometry {

class CompoundBuilder {
public:
    /// Parts are numbered as they come. Fails as soon as no nesting could hold them.
    Result<> add(const ShapeRef& part, const Pose& pose);
    /// Given one part, this makes no compound.
    Result<ShapeRef> build();

private:
    JPH::CompoundShapeSettings::SubShapes parts_;
    std::uint64_t ids_ = 0;
};

/// Refuses, before anything is built, a shape whose triangles are sure to be too many.
Result<> check_triangle_count(const ShapeData& shape);

/// The number of the part that an id leads to.
std::uint32_t part_at(const JPH::Shape& native, JPH::SubShapeID id);

} // namespace sinew::geometry
