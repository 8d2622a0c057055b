#include "mesh_collision.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>

#include <algorithm>

// Each triangle of the first mesh that is near the other shape meets it as a convex shape of its own.

namespace sinew::jolt {
namespace {

using JPH::CollisionDispatch;
using JPH::Mat44;
using JPH::Mat44Arg;
using JPH::SubShapeIDCreator;
using JPH::Vec3;
using JPH::Vec3Arg;

/// One triangle, with its origin a little way inside the mesh. Jolt skips the faces that a shape's origin is behind,
/// and a triangle that has sunk slightly into a floor must not count as being behind it.
struct LooseTriangle {
    LooseTriangle(const JPH::CollideShapeResult& found, float mesh_thickness)
        : id(found.mSubShapeID2), normal(normal_of(found.mShape2Face)),
          origin((found.mShape2Face[0] + found.mShape2Face[1] + found.mShape2Face[2]) / 3 -
                 normal * std::clamp(mesh_thickness / 2, 0.02F, 0.25F)),
          shape(found.mShape2Face[0] - origin, found.mShape2Face[1] - origin, found.mShape2Face[2] - origin) {
        shape.SetEmbedded();
    }

    static Vec3 normal_of(const JPH::CollideShapeResult::Face& face) {
        return (face[1] - face[0]).Cross(face[2] - face[0]).NormalizedOr(Vec3::sZero());
    }

    JPH::SubShapeID id;
    Vec3 normal;
    Vec3 origin;
    JPH::TriangleShape shape;
};

/// Calls `visit` for the triangles that reach into a box, both in the mesh's own scaled frame. A sphere query is the
/// cheapest that Jolt has which also gives each triangle's id.
template <class Visit>
void for_triangles_in(const JPH::AABox& box, const JPH::Shape* mesh, Vec3Arg scale, const SubShapeIDCreator& id,
                      const Visit& visit) {
    struct Collector final : JPH::CollideShapeCollector {
        Collector(const JPH::AABox& region, const Visit& visitor) : box(region), visit(visitor) {}

        void AddHit(const JPH::CollideShapeResult& hit) override {
            JPH::AABox bounds = JPH::AABox::sFromTwoPoints(hit.mShape2Face[0], hit.mShape2Face[1]);
            bounds.Encapsulate(hit.mShape2Face[2]);
            if (!bounds.Overlaps(box)) return;
            JPH::CollideShapeResult facing_out = hit;
            if (mirrored) std::swap(facing_out.mShape2Face[1], facing_out.mShape2Face[2]);
            visit(LooseTriangle(facing_out, thickness));
        }

        const JPH::AABox& box;
        const Visit& visit;
        float thickness = 0;
        bool mirrored = false;
    } collector(box, visit);
    collector.thickness = mesh->GetLocalBounds().Scaled(scale).GetSize().ReduceMin();
    collector.mirrored = scale.GetX() * scale.GetY() * scale.GetZ() < 0;

    const JPH::SphereShape sphere(box.GetExtent().Length() + 1e-3F);
    sphere.SetEmbedded();
    JPH::CollideShapeSettings settings;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    CollisionDispatch::sCollideShapeVsShape(&sphere, mesh, Vec3::sOne(), scale, Mat44::sTranslation(box.GetCenter()),
                                            Mat44::sIdentity(), {}, id, settings, collector);
}

/// Passes on a triangle's hits under the triangle's id.
template <class Collector>
class Relay final : public Collector {
public:
    Relay(Collector& target, const JPH::SubShapeID& id, Vec3Arg normal)
        : Collector(target), target_(target), id_(id), normal_(normal) {}

    void AddHit(const Collector::ResultType& found) override {
        // A triangle has no thickness, so the shortest way out may lead through the mesh's inside.
        if (found.mPenetrationAxis.Dot(normal_) < -0.1F * found.mPenetrationAxis.Length()) return;
        typename Collector::ResultType hit = found;
        hit.mSubShapeID1 = id_;
        target_.AddHit(hit);
        this->UpdateEarlyOutFraction(target_.GetEarlyOutFraction());
    }

private:
    Collector& target_;
    JPH::SubShapeID id_;
    Vec3 normal_;
};

void collide(const JPH::Shape* mesh, const JPH::Shape* other, Vec3Arg mesh_scale, Vec3Arg other_scale,
             Mat44Arg mesh_transform, Mat44Arg other_transform, const SubShapeIDCreator& mesh_id,
             const SubShapeIDCreator& other_id, const JPH::CollideShapeSettings& settings,
             JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter) {
    JPH::AABox near =
        other->GetWorldSpaceBounds(mesh_transform.InversedRotationTranslation() * other_transform, other_scale);
    near.ExpandBy(Vec3::sReplicate(settings.mMaxSeparationDistance));
    near = near.Intersect(mesh->GetLocalBounds().Scaled(mesh_scale));
    if (!near.IsValid()) return;

    for_triangles_in(near, mesh, mesh_scale, mesh_id, [&](const LooseTriangle& triangle) {
        if (collector.ShouldEarlyOut()) return;
        Relay relay(collector, triangle.id, mesh_transform.Multiply3x3(triangle.normal));
        CollisionDispatch::sCollideShapeVsShape(&triangle.shape, other, Vec3::sOne(), other_scale,
                                                mesh_transform.PreTranslated(triangle.origin), other_transform, {},
                                                other_id, settings, relay, filter);
    });
}

void sweep(const JPH::ShapeCast& cast, const JPH::ShapeCastSettings& settings, const JPH::Shape* other,
           Vec3Arg other_scale, const JPH::ShapeFilter& filter, Mat44Arg other_transform,
           const SubShapeIDCreator& mesh_id, const SubShapeIDCreator& other_id, JPH::CastShapeCollector& collector) {
    const JPH::AABox whole = cast.mShape->GetLocalBounds().Scaled(cast.mScale);
    for_triangles_in(whole, cast.mShape, cast.mScale, mesh_id, [&](const LooseTriangle& triangle) {
        const Vec3 normal = cast.mCenterOfMassStart.Multiply3x3(triangle.normal);
        if (collector.ShouldEarlyOut() || normal.Dot(cast.mDirection) < 0) return;
        Relay relay(collector, triangle.id, other_transform.Multiply3x3(normal));
        const JPH::ShapeCast one(&triangle.shape, Vec3::sOne(), cast.mCenterOfMassStart.PreTranslated(triangle.origin),
                                 cast.mDirection);
        CollisionDispatch::sCastShapeVsShapeLocalSpace(one, settings, other, other_scale, filter, other_transform, {},
                                                       other_id, relay);
    });
}

} // namespace

void register_mesh_collision() {
    using enum JPH::EShapeSubType;
    for (const JPH::EShapeSubType other : {HeightField, Plane, Mesh}) {
        CollisionDispatch::sRegisterCollideShape(other, Mesh, CollisionDispatch::sReversedCollideShape);
        CollisionDispatch::sRegisterCollideShape(Mesh, other, collide);
        CollisionDispatch::sRegisterCastShape(Mesh, other, sweep);
    }
}

} // namespace sinew::jolt
