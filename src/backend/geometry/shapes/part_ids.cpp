#include "part_ids.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

/// Jolt has no such list, but a sphere around the shape touches all of it.
std::vector<JPH::uint32> list_parts(const JPH::Shape& shape) {
    struct Collector final : JPH::CollideShapeCollector {
        void AddHit(const JPH::CollideShapeResult& hit) override { ids.push_back(hit.mSubShapeID2.GetValue()); }
        std::vector<JPH::uint32> ids;
    } collector;
    const JPH::AABox bounds = shape.GetLocalBounds();
    JPH::SphereShape sphere(2 * bounds.GetExtent().Length() + 1);
    sphere.SetEmbedded();
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    JPH::CollisionDispatch::sCollideShapeVsShape(&sphere, &shape, JPH::Vec3::sOne(), JPH::Vec3::sOne(),
                                                 JPH::Mat44::sTranslation(bounds.GetCenter()), JPH::Mat44::sIdentity(),
                                                 {}, {}, settings, collector);
    std::ranges::sort(collector.ids);
    return std::move(collector.ids);
}

} // namespace

bool PartIds::has(const Collider& collider, JPH::SubShapeID id) {
    const ShapeData* shape = collider.shape;
    if (shape == nullptr || !(collider.has_surface_data || shape->has_triangles || shape->parts.size() > 1))
        return true;
    const auto [place, is_new] = known_.try_emplace(collider.body->GetShape());
    if (is_new) place->second = list_parts(*collider.body->GetShape());
    return std::ranges::binary_search(place->second, id.GetValue());
}

} // namespace sinew::geometry
