#include "body_pairs.hpp"

#include "mesh_collision.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/ManifoldBetweenTwoFaces.h>

namespace sinew::geometry {
namespace {

/// Turns each hit into the corners of the patch where the two faces meet, as the solver does.
class ManifoldCollector final : public JPH::CollideShapeCollector {
public:
    ManifoldCollector(const Collider& a, const Collider& b, float margin, std::vector<ContactPoint>& points)
        : a_(a), b_(b), margin_(margin), points_(points) {}

    void AddHit(const JPH::CollideShapeResult& hit) override {
        if (!filters_allow(a_, hit.mSubShapeID1, b_, hit.mSubShapeID2)) return;
        const JPH::RVec3 base = a_.body->GetCenterOfMassPosition();
        const JPH::Vec3 normal = hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY());
        JPH::ContactPoints on_a;
        JPH::ContactPoints on_b;
        JPH::ManifoldBetweenTwoFaces(hit.mContactPointOn1, hit.mContactPointOn2, normal, margin_, hit.mShape1Face,
                                     hit.mShape2Face, on_a, on_b JPH_IF_DEBUG_RENDERER(, base));
        if (on_a.size() > 4) JPH::PruneContactPoints(normal, on_a, on_b JPH_IF_DEBUG_RENDERER(, base));
        for (JPH::uint i = 0; i < on_a.size(); ++i) {
            points_.push_back(
                {to_glm(base + (on_a[i] + on_b[i]) / 2), to_glm(normal), (on_a[i] - on_b[i]).Dot(normal)});
        }
    }

private:
    const Collider& a_;
    const Collider& b_;
    float margin_;
    std::vector<ContactPoint>& points_;
};

} // namespace

bool shapes_touch(const Collider& a, const Collider& b, float margin) {
    struct Collector final : JPH::CollideShapeCollector {
        void AddHit(const JPH::CollideShapeResult& hit) override {
            if (filters_allow(*a, hit.mSubShapeID1, *b, hit.mSubShapeID2)) ForceEarlyOut();
        }
        const Collider* a = nullptr;
        const Collider* b = nullptr;
    } collector;
    collector.a = &a;
    collector.b = &b;
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = a.body->IsSensor() || b.body->IsSensor() ? 0 : margin;
    settings.mBackFaceMode = back_face_mode(*a.body, *b.body);
    const JPH::RVec3 base = a.body->GetCenterOfMassPosition();
    JPH::CollisionDispatch::sCollideShapeVsShape(a.body->GetShape(), b.body->GetShape(), JPH::Vec3::sOne(),
                                                 JPH::Vec3::sOne(), JPH::Mat44::sRotation(a.body->GetRotation()),
                                                 b.body->GetCenterOfMassTransform().PostTranslated(-base).ToMat44(), {},
                                                 {}, settings, collector);
    return collector.ShouldEarlyOut();
}

void find_contact_points(const Collider& a, const Collider& b, float margin, std::vector<ContactPoint>& points) {
    // In a step too, the body that can move leads.
    if (a.body->GetMotionType() < b.body->GetMotionType()) {
        const std::size_t first = points.size();
        find_contact_points(b, a, margin, points);
        for (std::size_t i = first; i < points.size(); ++i) points[i].normal = -points[i].normal;
        return;
    }
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = margin;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    const JPH::RVec3 base = a.body->GetCenterOfMassPosition();
    const JPH::Mat44 place_of_b = b.body->GetCenterOfMassTransform().PostTranslated(-base).ToMat44();
    ManifoldCollector manifolds(a, b, margin, points);
    JPH::CollisionDispatch::sCollideShapeVsShape(a.body->GetShape(), b.body->GetShape(), JPH::Vec3::sOne(),
                                                 JPH::Vec3::sOne(), JPH::Mat44::sRotation(a.body->GetRotation()),
                                                 place_of_b, {}, {}, settings, manifolds);
}

} // namespace sinew::geometry
