#include "swept_shape.hpp"

#include "filtering_collector.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::CollisionDispatch;
using JPH::Mat44Arg;
using JPH::SubShapeIDCreator;
using JPH::Vec3Arg;

constexpr JPH::EShapeSubType swept_subtype = JPH::EShapeSubType::User8;

/// Jolt sweeps a body that moves by 3/4 of this in a step, and lets it sink in by 1/4. With none, a body that rests on
/// something is stopped before it has moved at all.
float sweep_radius(const JPH::Shape& shape) {
    // m. A surface has no thickness, but the usual contact margin catches a move of this length.
    constexpr float radius_of_surfaces = 0.02F;
    if (shape.GetInnerRadius() > 0) return shape.GetInnerRadius();
    return std::clamp(shape.GetLocalBounds().GetExtent().ReduceMax() / 2, 1e-4F, radius_of_surfaces);
}

/// Passes on everything but the inner radius.
class SweptShape final : public JPH::DecoratedShape {
public:
    explicit SweptShape(const JPH::Shape& inner)
        : DecoratedShape(swept_subtype, &inner), radius_(sweep_radius(inner)) {}

    [[nodiscard]] float GetInnerRadius() const override { return radius_; }

    [[nodiscard]] JPH::AABox GetLocalBounds() const override { return mInnerShape->GetLocalBounds(); }
    [[nodiscard]] JPH::AABox GetWorldSpaceBounds(Mat44Arg transform, Vec3Arg scale) const override {
        return mInnerShape->GetWorldSpaceBounds(transform, scale);
    }
    [[nodiscard]] JPH::MassProperties GetMassProperties() const override { return mInnerShape->GetMassProperties(); }
    [[nodiscard]] float GetVolume() const override { return mInnerShape->GetVolume(); }
    [[nodiscard]] Stats GetStats() const override { return {sizeof(*this), 0}; }
    [[nodiscard]] JPH::Vec3 GetSurfaceNormal(const JPH::SubShapeID& part, Vec3Arg point) const override {
        return mInnerShape->GetSurfaceNormal(part, point);
    }
    JPH::TransformedShape GetSubShapeTransformedShape(const JPH::SubShapeID& part, Vec3Arg center,
                                                      JPH::QuatArg rotation, Vec3Arg scale,
                                                      JPH::SubShapeID& rest) const override {
        return mInnerShape->GetSubShapeTransformedShape(part, center, rotation, scale, rest);
    }
    void GetSubmergedVolume(Mat44Arg transform, Vec3Arg scale, const JPH::Plane& surface, float& total,
                            float& submerged,
                            JPH::Vec3& center JPH_IF_DEBUG_RENDERER(, JPH::RVec3Arg base)) const override {
        mInnerShape->GetSubmergedVolume(transform, scale, surface, total, submerged,
                                        center JPH_IF_DEBUG_RENDERER(, base));
    }
    bool CastRay(const JPH::RayCast& ray, const SubShapeIDCreator& id, JPH::RayCastResult& hit) const override {
        return mInnerShape->CastRay(ray, id, hit);
    }
    void CastRay(const JPH::RayCast& ray, const JPH::RayCastSettings& settings, const SubShapeIDCreator& id,
                 JPH::CastRayCollector& collector, const JPH::ShapeFilter& filter) const override {
        mInnerShape->CastRay(ray, settings, id, collector, filter);
    }
    void CollidePoint(Vec3Arg point, const SubShapeIDCreator& id, JPH::CollidePointCollector& collector,
                      const JPH::ShapeFilter& filter) const override {
        mInnerShape->CollidePoint(point, id, collector, filter);
    }
    void CollideSoftBodyVertices(Mat44Arg transform, Vec3Arg scale, const JPH::CollideSoftBodyVertexIterator& vertices,
                                 JPH::uint count, int shape_index) const override {
        mInnerShape->CollideSoftBodyVertices(transform, scale, vertices, count, shape_index);
    }
    void CollectTransformedShapes(const JPH::AABox& box, Vec3Arg center, JPH::QuatArg rotation, Vec3Arg scale,
                                  const SubShapeIDCreator& id, JPH::TransformedShapeCollector& collector,
                                  const JPH::ShapeFilter& filter) const override {
        mInnerShape->CollectTransformedShapes(box, center, rotation, scale, id, collector, filter);
    }
    void TransformShape(Mat44Arg transform, JPH::TransformedShapeCollector& collector) const override {
        mInnerShape->TransformShape(transform, collector);
    }
    void GetTrianglesStart(GetTrianglesContext& context, const JPH::AABox& box, Vec3Arg center, JPH::QuatArg rotation,
                           Vec3Arg scale) const override {
        mInnerShape->GetTrianglesStart(context, box, center, rotation, scale);
    }
    int GetTrianglesNext(GetTrianglesContext& context, int most, JPH::Float3* corners,
                         const JPH::PhysicsMaterial** materials) const override {
        return mInnerShape->GetTrianglesNext(context, most, corners, materials);
    }
#ifdef JPH_DEBUG_RENDERER
    void Draw(JPH::DebugRenderer* renderer, JPH::RMat44Arg transform, Vec3Arg scale, JPH::ColorArg color,
              bool material_colors, bool wireframe) const override {
        mInnerShape->Draw(renderer, transform, scale, color, material_colors, wireframe);
    }
#endif

private:
    float radius_;
};

const JPH::Shape* unwrapped(const JPH::Shape* shape) {
    return shape->GetSubType() == swept_subtype ? static_cast<const SweptShape*>(shape)->GetInnerShape() : shape;
}

void collide_unwrapped(const JPH::Shape* a, const JPH::Shape* b, Vec3Arg a_scale, Vec3Arg b_scale, Mat44Arg a_transform,
                       Mat44Arg b_transform, const SubShapeIDCreator& a_id, const SubShapeIDCreator& b_id,
                       const JPH::CollideShapeSettings& settings, JPH::CollideShapeCollector& collector,
                       const JPH::ShapeFilter& filter) {
    CollisionDispatch::sCollideShapeVsShape(unwrapped(a), unwrapped(b), a_scale, b_scale, a_transform, b_transform,
                                            a_id, b_id, settings, collector, filter);
}

void cast_at_swept(const JPH::ShapeCast& cast, const JPH::ShapeCastSettings& settings, const JPH::Shape* other,
                   Vec3Arg other_scale, const JPH::ShapeFilter& filter, Mat44Arg other_transform,
                   const SubShapeIDCreator& id, const SubShapeIDCreator& other_id, JPH::CastShapeCollector& collector) {
    CollisionDispatch::sCastShapeVsShapeLocalSpace(cast, settings, unwrapped(other), other_scale, filter,
                                                   other_transform, id, other_id, collector);
}

/// A share of the sweep, so that rounding does not choose between bodies that are reached together. Each step is a few
/// ulps, and the largest is half a millimetre at 500 m/s. Recordings of continuous bodies depend on these numbers.
float delay_for(JPH::BodyID body) {
    // A prime, so that bodies made at regular strides seldom share a delay.
    return 2.5e-7F * static_cast<float>(body.GetIndex() % 251);
}

void cast_swept(const JPH::ShapeCast& cast, const JPH::ShapeCastSettings& settings, const JPH::Shape* other,
                Vec3Arg other_scale, const JPH::ShapeFilter& filter, Mat44Arg other_transform,
                const SubShapeIDCreator& id, const SubShapeIDCreator& other_id, JPH::CastShapeCollector& collector) {
    const JPH::ShapeCast inner(unwrapped(cast.mShape), cast.mScale, cast.mCenterOfMassStart, cast.mDirection);
    FilteringCollector delayed(collector, [&](JPH::ShapeCastResult& hit) {
        hit.mFraction += delay_for(hit.mBodyID2);
        return hit.mFraction < collector.GetPositiveEarlyOutFraction();
    });
    cast_at_swept(inner, settings, other, other_scale, filter, other_transform, id, other_id, delayed);
}

} // namespace

JPH::RefConst<JPH::Shape> swept_shape(const JPH::Shape& shape) {
    return new SweptShape(shape);
}

void register_swept_shapes() {
    for (const JPH::EShapeSubType other : JPH::sAllSubShapeTypes) {
        CollisionDispatch::sRegisterCollideShape(other, swept_subtype, collide_unwrapped);
        CollisionDispatch::sRegisterCollideShape(swept_subtype, other, collide_unwrapped);
        CollisionDispatch::sRegisterCastShape(other, swept_subtype, cast_at_swept);
        CollisionDispatch::sRegisterCastShape(swept_subtype, other, cast_swept);
    }
}

} // namespace sinew::geometry
