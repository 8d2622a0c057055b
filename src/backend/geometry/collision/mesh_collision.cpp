#include "mesh_collision.hpp"

#include "filtering_collector.hpp"

#include "triangle_hits.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <algorithm>

// Each triangle of the first mesh that is near the other shape meets it as a convex shape of its own.

namespace sinew::geometry {
namespace {

using JPH::CollisionDispatch;
using JPH::Mat44;
using JPH::Mat44Arg;
using JPH::SubShapeIDCreator;
using JPH::Vec3;
using JPH::Vec3Arg;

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
            NearTriangles& triangles) {
    struct Collector final : JPH::CollideShapeCollector {
        Collector(const JPH::AABox& region, NearTriangles& list) : box(region), found(list) {}

        void AddHit(const JPH::CollideShapeResult& hit) override {
            const JPH::CollideShapeResult::Face& face = hit.mShape2Face;
            JPH::AABox bounds = JPH::AABox::sFromTwoPoints(face[0], face[1]);
            bounds.Encapsulate(face[2]);
            if (!bounds.Overlaps(box)) return;
            found.push_back(
                {hit.mSubShapeID2, {face[0], face[1], face[2]}, normal_of(face[0], face[1], face[2]), bounds});
        }

        const JPH::AABox& box;
        NearTriangles& found;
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

/// A mesh against any shape, with the signature of Jolt's CollisionDispatch::CollideShape.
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
    NearTriangles near;
    gather(region, mesh, mesh_scale, mesh_id, near);
    const bool solid = other->GetType() == JPH::EShapeType::Convex || other->GetType() == JPH::EShapeType::Plane;
    // A triangle may be hit at a corner that sticks out behind a flat surface, and is judged by its neighbours there.
    JPH::AABox corners;
    for (const Triangle& triangle : near) corners.Encapsulate(triangle.bounds);
    if (!solid && !near.empty() && !region.Contains(corners)) {
        near.clear();
        gather(corners, mesh, mesh_scale, mesh_id, near);
    }

    // A triangle that stands on its edge has no face contact by which Jolt could tell a seam from a ledge.
    JPH::CollideShapeSettings smooth = settings;
    smooth.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideOnlyWithActive;
    smooth.mActiveEdgeMovementDirection = Vec3::sZero();
    smooth.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    smooth.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    const MeshPair pair{.mesh = {whole, mesh_transform},
                        .other = {other->GetLocalBounds().Scaled(other_scale), other_transform},
                        .near = near,
                        .other_is_solid = solid};
    LocalArray<JPH::CollideShapeResult, 16> sunken;
    float deepest = -FLT_MAX;
    for (const Triangle& triangle : near) {
        if (collector.ShouldEarlyOut()) return;
        if (!triangle.bounds.Overlaps(region)) continue;
        const LooseTriangle loose(triangle, whole);
        FilteringCollector filtered(collector, [&](JPH::CollideShapeResult& hit) {
            hit.mSubShapeID1 = triangle.id;
            if (settings.mBackFaceMode == JPH::EBackFaceMode::CollideWithBackFaces) return true;
            const HitKind kind = classify_hit(pair, triangle, mesh_transform * loose.origin, hit);
            if (kind == HitKind::Sunken && hit.mPenetrationDepth > deepest) sunken.push_back(hit);
            if (kind == HitKind::Leading) deepest = std::max(deepest, hit.mPenetrationDepth);
            return kind == HitKind::Leading;
        });
        CollisionDispatch::sCollideShapeVsShape(&loose.shape, other, Vec3::sOne(), other_scale,
                                                mesh_transform.PreTranslated(loose.origin), other_transform, {},
                                                other_id, smooth, filtered, filter);
    }
    // Jolt keeps the outermost four points of a contact, so shallow ones would displace a deeper one between them.
    for (const JPH::CollideShapeResult& hit : sunken) {
        if (hit.mPenetrationDepth > deepest && !collector.ShouldEarlyOut()) collector.AddHit(hit);
    }
}

/// The same for a cast. Only the triangles that face along the travel can hit first.
void sweep(const JPH::ShapeCast& cast, const JPH::ShapeCastSettings& settings, const JPH::Shape* other,
           Vec3Arg other_scale, const JPH::ShapeFilter& filter, Mat44Arg other_transform,
           const SubShapeIDCreator& mesh_id, const SubShapeIDCreator& other_id, JPH::CastShapeCollector& collector) {
    const JPH::AABox whole = cast.mShape->GetLocalBounds().Scaled(cast.mScale);
    NearTriangles triangles;
    gather(whole, cast.mShape, cast.mScale, mesh_id, triangles);
    for (const Triangle& triangle : triangles) {
        const Vec3 normal = cast.mCenterOfMassStart.Multiply3x3(triangle.normal);
        if (collector.ShouldEarlyOut() || normal.Dot(cast.mDirection) < 0) continue;
        FilteringCollector filtered(collector, [&](JPH::ShapeCastResult& hit) {
            hit.mSubShapeID1 = triangle.id;
            return !leads_inside(hit.mPenetrationAxis, other_transform.Multiply3x3(normal));
        });
        const LooseTriangle loose(triangle, whole);
        const JPH::ShapeCast one(&loose.shape, Vec3::sOne(), cast.mCenterOfMassStart.PreTranslated(loose.origin),
                                 cast.mDirection);
        CollisionDispatch::sCastShapeVsShapeLocalSpace(one, settings, other, other_scale, filter, other_transform, {},
                                                       other_id, filtered);
    }
}

/// Jolt's seam removal lets through an edge's normal that is within a degree of the face's, which steers what rolls
/// or slides over the seam.
void straighten(JPH::CollideShapeResult& hit, Vec3Arg center_of_mass) {
    if (hit.mShape2Face.size() < 3) return;
    const Vec3 normal = normal_of(hit.mShape2Face[0], hit.mShape2Face[1], hit.mShape2Face[2]);
    const Vec3 axis = hit.mPenetrationAxis.NormalizedOr(Vec3::sZero());
    // The cosine of a little over one degree.
    if (-axis.Dot(normal) <= 0.9998F) return;
    hit.mPenetrationAxis = -normal;
    // A push that went through the centre, as each one on a ball does, must still do so, or it would start a roll.
    const Vec3 lever = hit.mContactPointOn1 - center_of_mass;
    if (lever.Cross(axis).LengthSq() > 1e-6F * lever.LengthSq()) return;
    hit.mContactPointOn1 = center_of_mass - normal * lever.Dot(axis);
    hit.mContactPointOn2 = hit.mContactPointOn1 + normal * hit.mPenetrationDepth;
}

} // namespace

JPH::EBackFaceMode back_face_mode(const JPH::Body& a, const JPH::Body& b) {
    // Seams are smoothed on every body that has triangles.
    const bool senses_mesh = (a.IsSensor() && !b.IsSensor() && b.GetEnhancedInternalEdgeRemoval()) ||
                             (b.IsSensor() && !a.IsSensor() && a.GetEnhancedInternalEdgeRemoval());
    return senses_mesh ? JPH::EBackFaceMode::CollideWithBackFaces : JPH::EBackFaceMode::IgnoreBackFaces;
}

void collide_bodies(const JPH::Body& a, const JPH::Body& b, Mat44Arg a_transform, Mat44Arg b_transform,
                    JPH::CollideShapeSettings& settings, JPH::CollideShapeCollector& collector,
                    const JPH::ShapeFilter& filter) {
    settings.mBackFaceMode = back_face_mode(a, b);
    FilteringCollector filtered(collector, [&](JPH::CollideShapeResult& hit) {
        straighten(hit, a_transform.GetTranslation());
        return true;
    });
    JPH::PhysicsSystem::sDefaultSimCollideBodyVsBody(a, b, a_transform, b_transform, settings,
                                                     b.GetEnhancedInternalEdgeRemoval() ? filtered : collector, filter);
}

void register_mesh_collision() {
    using enum JPH::EShapeSubType;
    for (const JPH::EShapeSubType other : {HeightField, Plane, Mesh}) {
        CollisionDispatch::sRegisterCollideShape(other, Mesh, CollisionDispatch::sReversedCollideShape);
        CollisionDispatch::sRegisterCollideShape(Mesh, other, collide);
        CollisionDispatch::sRegisterCastShape(Mesh, other, sweep);
    }
    // Jolt smooths only the second shape's seams, so a moving mesh would catch on its own.
    for (const JPH::EShapeSubType convex : JPH::sConvexSubShapeTypes) {
        CollisionDispatch::sRegisterCollideShape(Mesh, convex, collide);
    }
}

} // namespace sinew::geometry
