#include "shape_probes.hpp"

#include "shapes/shape_builder.hpp"
#include "triangle_trees.hpp"

#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/ShapeFilter.h>

namespace sinew::geometry {
namespace {

template <class Test>
void probe(const JPH::Shape& shape, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id, const Test& test);

/// Lets Jolt search the trees of a compound and its groups, and takes over at each part that may have triangles.
template <class Test>
class ChildProbe final : public JPH::ShapeFilter {
public:
    ChildProbe(const JPH::CompoundShape& compound, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id,
               const Test& test)
        : compound_(compound), ray_(ray), id_(id), test_(test) {}

    using ShapeFilter::ShouldCollide;
    bool ShouldCollide(const JPH::Shape* shape, const JPH::SubShapeID& path) const override {
        if (shape->GetType() == JPH::EShapeType::Compound || shape->GetType() == JPH::EShapeType::Convex) return true;
        JPH::SubShapeID rest;
        path.PopID(id_.GetNumBitsWritten(), rest);
        JPH::RayCast ray = ray_;
        JPH::SubShapeIDCreator id = id_;
        for (const JPH::Shape* on_way = &compound_; on_way->GetType() == JPH::EShapeType::Compound;) {
            const auto* group = static_cast<const JPH::CompoundShape*>(on_way);
            const JPH::uint32 index = group->GetSubShapeIndexFromID(JPH::SubShapeID(rest), rest);
            const JPH::CompoundShape::SubShape& child = group->GetSubShape(index);
            ray = ray.Transformed(JPH::Mat44::sInverseRotationTranslation(child.GetRotation(), child.GetPositionCOM()));
            id = group->GetSubShapeIDFromIndex(static_cast<int>(index), id);
            on_way = child.mShape;
        }
        probe(*shape, ray, id, test_);
        return false;
    }

private:
    const JPH::CompoundShape& compound_;
    const JPH::RayCast& ray_;
    const JPH::SubShapeIDCreator& id_;
    const Test& test_;
};

/// Carries the ray into the frame of each leaf or compound on its way, for `test(shape, ray, id, filter)`.
template <class Test>
void probe(const JPH::Shape& shape, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id, const Test& test) {
    const auto inwards = [&](const JPH::RayCast& inner) {
        probe(*static_cast<const JPH::DecoratedShape&>(shape).GetInnerShape(), inner, id, test);
    };
    switch (shape.GetSubType()) {
    case JPH::EShapeSubType::Scaled: {
        const JPH::Vec3 inverse = static_cast<const JPH::ScaledShape&>(shape).GetScale().Reciprocal();
        return inwards({inverse * ray.mOrigin, inverse * ray.mDirection});
    }
    case JPH::EShapeSubType::RotatedTranslated: {
        const JPH::Quat rotation = static_cast<const JPH::RotatedTranslatedShape&>(shape).GetRotation();
        return inwards(ray.Transformed(JPH::Mat44::sRotation(rotation.Conjugated())));
    }
    case JPH::EShapeSubType::OffsetCenterOfMass:
        return inwards(ray.Translated(static_cast<const JPH::OffsetCenterOfMassShape&>(shape).GetOffset()));
    case JPH::EShapeSubType::StaticCompound:
        return test(shape, ray, id, ChildProbe(static_cast<const JPH::CompoundShape&>(shape), ray, id, test));
    default:
        // Any other wrapper, such as a continuous body's, leaves the frame as it is.
        return shape.GetType() == JPH::EShapeType::Decorated ? inwards(ray) : test(shape, ray, id, {});
    }
}

} // namespace

void probe_with_ray(const JPH::Shape& shape, const JPH::RayCast& ray, JPH::CastRayCollector& collector) {
    probe(shape, ray, {},
          [&](const JPH::Shape& part, const JPH::RayCast& local, const JPH::SubShapeIDCreator& id,
              const JPH::ShapeFilter& filter) {
              if (part.GetSubType() == JPH::EShapeSubType::Mesh) {
                  cast_ray_at(static_cast<const JPH::MeshShape&>(part), local, id, collector);
              } else if (part.GetSubType() == JPH::EShapeSubType::HeightField) {
                  cast_ray_at(static_cast<const JPH::HeightFieldShape&>(part), local, id, collector);
              } else {
                  part.CastRay(local, {}, id, collector, filter);
              }
          });
}

void probe_with_point(const JPH::Shape& shape, JPH::Vec3Arg point, JPH::CollidePointCollector& collector) {
    probe(shape, {point, JPH::Vec3::sZero()}, {},
          [&](const JPH::Shape& part, const JPH::RayCast& local, const JPH::SubShapeIDCreator& id,
              const JPH::ShapeFilter& filter) {
              if (part.GetSubType() != JPH::EShapeSubType::Mesh) {
                  part.CollidePoint(local.mOrigin, id, collector, filter);
              } else if (part.GetUserData() == encloses_volume) {
                  collide_point_with(static_cast<const JPH::MeshShape&>(part), local.mOrigin, id, collector);
              }
          });
}

} // namespace sinew::geometry
