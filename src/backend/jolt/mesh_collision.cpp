#include "mesh_collision.hpp"

#include <Jolt/Core/STLLocalAllocator.h>
#include <Jolt/Geometry/ClosestPoint.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <algorithm>
#include <array>

// Each triangle of the first mesh that is near the other shape meets it as a convex shape of its own.

namespace sinew::jolt {
namespace {

using JPH::CollisionDispatch;
using JPH::Mat44;
using JPH::Mat44Arg;
using JPH::SubShapeIDCreator;
using JPH::Vec3;
using JPH::Vec3Arg;

Vec3 normal_of(Vec3Arg a, Vec3Arg b, Vec3Arg c) {
    return (b - a).Cross(c - a).NormalizedOr(Vec3::sZero());
}

/// In the mesh's own scaled frame.
struct Triangle {
    JPH::SubShapeID id;
    std::array<Vec3, 3> corners;
    Vec3 normal;
    JPH::AABox bounds;
};

using Triangles = JPH::Array<Triangle, JPH::STLLocalAllocator<Triangle, 128>>;

/// A triangle with its origin a little way inside the mesh. Jolt skips the faces that a shape's origin is behind,
/// and a triangle that has sunk slightly into a floor must not count as being behind it.
struct LooseTriangle {
    LooseTriangle(const Triangle& triangle, const JPH::AABox& mesh)
        : origin((triangle.corners[0] + triangle.corners[1] + triangle.corners[2]) / 3 -
                 triangle.normal * std::clamp(mesh.GetExtent().ReduceMin(), 0.02F, 0.25F)),
          shape(triangle.corners[0] - origin, triangle.corners[1] - origin, triangle.corners[2] - origin) {
        shape.SetEmbedded();
    }

    Vec3 origin;
    JPH::TriangleShape shape;
};

/// Finds the triangles that reach into a box. A sphere query is the cheapest that Jolt has which also gives their ids.
void gather(const JPH::AABox& box, const JPH::Shape* mesh, Vec3Arg scale, const SubShapeIDCreator& id,
            Triangles& triangles) {
    struct Collector final : JPH::CollideShapeCollector {
        Collector(const JPH::AABox& region, Triangles& list) : box(region), found(list) {}

        void AddHit(const JPH::CollideShapeResult& hit) override {
            const JPH::CollideShapeResult::Face& face = hit.mShape2Face;
            JPH::AABox bounds = JPH::AABox::sFromTwoPoints(face[0], face[1]);
            bounds.Encapsulate(face[2]);
            if (!bounds.Overlaps(box)) return;
            found.push_back(
                {hit.mSubShapeID2, {face[0], face[1], face[2]}, normal_of(face[0], face[1], face[2]), bounds});
        }

        const JPH::AABox& box;
        Triangles& found;
    } collector(box, triangles);

    const JPH::SphereShape sphere(box.GetExtent().Length() + 1e-3F);
    sphere.SetEmbedded();
    JPH::CollideShapeSettings settings;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    CollisionDispatch::sCollideShapeVsShape(&sphere, mesh, Vec3::sOne(), scale, Mat44::sTranslation(box.GetCenter()),
                                            Mat44::sIdentity(), {}, id, settings, collector);
}

/// Passes on the hits that `amend` accepts, as it leaves them.
template <class Collector, class Amend>
class Relay final : public Collector {
public:
    Relay(Collector& target, Amend amend) : Collector(target), target_(target), amend_(amend) {}

    void AddHit(const Collector::ResultType& found) override {
        typename Collector::ResultType hit = found;
        if (!amend_(hit)) return;
        target_.AddHit(hit);
        this->UpdateEarlyOutFraction(target_.GetEarlyOutFraction());
    }

private:
    Collector& target_;
    Amend amend_;
};

/// A triangle has no thickness, so the shortest way out of a contact may lead through the mesh's inside.
bool leads_inside(Vec3Arg direction, Vec3Arg normal) {
    return direction.Dot(normal) < -0.1F * direction.Length();
}

/// Whether the surface carries on from the point in that direction, which then cannot be a normal there.
bool surface_continues(const Triangles& triangles, Vec3Arg point, Vec3Arg direction) {
    const float tolerance = 1e-4F * (1 + point.Abs().ReduceMax());
    const JPH::AABox around(point, tolerance);
    return std::ranges::any_of(triangles, [&](const Triangle& triangle) {
        if (!triangle.bounds.Overlaps(around)) return false;
        const auto& [a, b, c] = triangle.corners;
        JPH::uint32 feature = 0;
        const Vec3 gap = JPH::ClosestPoint::GetClosestPointOnTriangle(a - point, b - point, c - point, feature);
        return gap.LengthSq() <= tolerance * tolerance && std::ranges::any_of(triangle.corners, [&](Vec3Arg corner) {
                   return (corner - point).Dot(direction) > 0.1F * (corner - point).Length() + tolerance;
               });
    });
}

/// Whether a hit between two loose triangles is one between their surfaces. It may turn the hit round.
bool joins_surfaces(JPH::CollideShapeResult& hit, const Triangle& triangle, const Triangles& near, Mat44Arg transform) {
    const Vec3 normal = transform.Multiply3x3(triangle.normal);
    if (hit.mShape2Face.size() != 3) return !leads_inside(hit.mPenetrationAxis, normal);
    const Vec3 other_normal = normal_of(hit.mShape2Face[0], hit.mShape2Face[1], hit.mShape2Face[2]);
    Vec3 axis = hit.mPenetrationAxis.NormalizedOr(normal);
    const Vec3 overlap = hit.mContactPointOn1 - hit.mContactPointOn2;
    if (axis.Dot(normal) < -0.99F && axis.Dot(other_normal) > 0.99F) hit.mPenetrationAxis = axis = -axis;
    // Two faces that have just passed each other look like two that are apart.
    hit.mPenetrationDepth = overlap.Dot(axis);
    if (leads_inside(axis, normal) || leads_inside(-axis, other_normal)) return false;
    // On a seam of the other surface, Jolt has put that face's normal in place of the one between the points.
    const bool on_seam = overlap.Cross(axis).LengthSq() > 0.01F * overlap.LengthSq() + 1e-10F;
    return on_seam || axis.Dot(normal) > 0.999F ||
           !surface_continues(near, transform.InversedRotationTranslation() * hit.mContactPointOn1,
                              transform.Multiply3x3Transposed(axis));
}

void collide(const JPH::Shape* mesh, const JPH::Shape* other, Vec3Arg mesh_scale, Vec3Arg other_scale,
             Mat44Arg mesh_transform, Mat44Arg other_transform, const SubShapeIDCreator& mesh_id,
             const SubShapeIDCreator& other_id, const JPH::CollideShapeSettings& settings,
             JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter) {
    const JPH::AABox whole = mesh->GetLocalBounds().Scaled(mesh_scale);
    JPH::AABox region =
        other->GetWorldSpaceBounds(mesh_transform.InversedRotationTranslation() * other_transform, other_scale);
    region.ExpandBy(Vec3::sReplicate(settings.mMaxSeparationDistance));
    region = region.Intersect(whole);
    if (!region.IsValid()) return;
    Triangles near;
    gather(region, mesh, mesh_scale, mesh_id, near);

    // A triangle that stands on its edge has no face contact by which Jolt could tell a seam from a ledge.
    JPH::CollideShapeSettings smooth = settings;
    smooth.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideOnlyWithActive;
    smooth.mActiveEdgeMovementDirection = Vec3::sZero();
    for (const Triangle& triangle : near) {
        if (collector.ShouldEarlyOut()) return;
        const LooseTriangle loose(triangle, whole);
        Relay relay(collector, [&](JPH::CollideShapeResult& hit) {
            hit.mSubShapeID1 = triangle.id;
            return joins_surfaces(hit, triangle, near, mesh_transform);
        });
        CollisionDispatch::sCollideShapeVsShape(&loose.shape, other, Vec3::sOne(), other_scale,
                                                mesh_transform.PreTranslated(loose.origin), other_transform, {},
                                                other_id, smooth, relay, filter);
    }
}

void sweep(const JPH::ShapeCast& cast, const JPH::ShapeCastSettings& settings, const JPH::Shape* other,
           Vec3Arg other_scale, const JPH::ShapeFilter& filter, Mat44Arg other_transform,
           const SubShapeIDCreator& mesh_id, const SubShapeIDCreator& other_id, JPH::CastShapeCollector& collector) {
    const JPH::AABox whole = cast.mShape->GetLocalBounds().Scaled(cast.mScale);
    Triangles triangles;
    gather(whole, cast.mShape, cast.mScale, mesh_id, triangles);
    for (const Triangle& triangle : triangles) {
        const Vec3 normal = cast.mCenterOfMassStart.Multiply3x3(triangle.normal);
        if (collector.ShouldEarlyOut() || normal.Dot(cast.mDirection) < 0) continue;
        Relay relay(collector, [&](JPH::ShapeCastResult& hit) {
            hit.mSubShapeID1 = triangle.id;
            return !leads_inside(hit.mPenetrationAxis, other_transform.Multiply3x3(normal));
        });
        const LooseTriangle loose(triangle, whole);
        const JPH::ShapeCast one(&loose.shape, Vec3::sOne(), cast.mCenterOfMassStart.PreTranslated(loose.origin),
                                 cast.mDirection);
        CollisionDispatch::sCastShapeVsShapeLocalSpace(one, settings, other, other_scale, filter, other_transform, {},
                                                       other_id, relay);
    }
}

/// Jolt's seam removal lets through an edge's normal that is within a degree of the face's, which steers what rolls
/// or slides over the seam.
bool straighten(JPH::CollideShapeResult& hit) {
    if (hit.mShape2Face.size() < 3) return true;
    const Vec3 normal = normal_of(hit.mShape2Face[0], hit.mShape2Face[1], hit.mShape2Face[2]);
    if (-hit.mPenetrationAxis.Dot(normal) > 0.9998F * hit.mPenetrationAxis.Length()) hit.mPenetrationAxis = -normal;
    return true;
}

} // namespace

void collide_bodies(const JPH::Body& a, const JPH::Body& b, Mat44Arg a_transform, Mat44Arg b_transform,
                    JPH::CollideShapeSettings& settings, JPH::CollideShapeCollector& collector,
                    const JPH::ShapeFilter& filter) {
    Relay relay(collector, straighten);
    JPH::PhysicsSystem::sDefaultSimCollideBodyVsBody(a, b, a_transform, b_transform, settings,
                                                     b.GetEnhancedInternalEdgeRemoval() ? relay : collector, filter);
}

void register_mesh_collision() {
    using enum JPH::EShapeSubType;
    for (const JPH::EShapeSubType other : {HeightField, Plane, Mesh}) {
        CollisionDispatch::sRegisterCollideShape(other, Mesh, CollisionDispatch::sReversedCollideShape);
        CollisionDispatch::sRegisterCollideShape(Mesh, other, collide);
        CollisionDispatch::sRegisterCastShape(Mesh, other, sweep);
    }
}

} // namespace sinew::jolt
