#include "character_surroundings.hpp"

#include "characters/character_model.hpp"
#include "maths.hpp"

#include <Jolt/Core/STLLocalAllocator.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/InternalEdgeRemovingCollector.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::Vec3;

/// m/s. A faster body may be in the character before it is seen.
constexpr float max_predicted_speed = 50;

JPH::AABox expanded(JPH::AABox box, float margin) {
    box.ExpandBy(Vec3::sReplicate(margin));
    return box;
}

} // namespace

Surroundings::Surroundings(const CollisionWorld& world, const backend::Character& character,
                           std::span<const backend::Character> all, float dt)
    : world_(world), character_(character), all_(all), own_body_(*world.colliders[character.body].body), dt_(dt) {}

void Surroundings::ride(const JPH::Body& ground, JPH::Vec3Arg velocity) {
    ground_ = &ground;
    ground_velocity_ = velocity;
}

bool Surroundings::is_character(const JPH::Body& body) const {
    return body.IsKinematic() && std::ranges::binary_search(all_, index_of(body), {}, &backend::Character::body);
}

bool Surroundings::meets(const JPH::Body& body) const {
    const LayerMask layers = world_.config.layers[static_cast<std::size_t>(layer_of(own_body_.GetObjectLayer()))];
    return &body != &own_body_ && !body.IsSensor() && layers.contains(layer_of(body.GetObjectLayer())) &&
           own_body_.GetCollisionGroup().CanCollide(body.GetCollisionGroup());
}

bool Surroundings::meets(JPH::BodyID id, const JPH::SubShapeID& part) const {
    return CompiledFilter::collide(nullptr, world_.colliders[id.GetIndex()].filter_at(part));
}

bool Surroundings::shoves(const JPH::Body& body) const {
    if (!body.IsDynamic()) return !is_character(body);
    return body.GetMotionProperties()->GetInverseMass() * character_.mass < 1;
}

bool Surroundings::is_predicted(const JPH::Body& body) const {
    if (body.IsStatic() || &body == ground_) return false;
    if (is_character(body)) return index_of(body) < character_.body;
    return shoves(body) && (body.GetLinearVelocity() != ground_velocity_ || body.GetAngularVelocity() != Vec3::sZero());
}

void Surroundings::make_relative(const JPH::Body& body, JPH::Vec3& linear, JPH::Vec3& angular) const {
    // Each character keeps clear of where the others are, so none shoves another.
    if (body.IsStatic() || &body == ground_ || is_character(body)) {
        linear = angular = Vec3::sZero();
    } else {
        linear -= ground_velocity_;
    }
}

JPH::TransformedShape Surroundings::placed(const JPH::Body& body) const {
    JPH::TransformedShape shape = body.GetTransformedShape();
    const bool has_moved = moment == Moment::End || (moment == Moment::Moving && is_character(body));
    if (!has_moved || !is_predicted(body)) return shape;
    shape.mShapePositionCOM += (body.GetLinearVelocity() - ground_velocity_) * dt_;
    shape.mShapeRotation =
        to_jolt(from_rotation_vector(to_glm(body.GetAngularVelocity() * dt_))) * shape.mShapeRotation;
    return shape;
}

/// Calls visit(body, lead), where the lead is how much nearer a predicted body may come in this tick.
void Surroundings::for_each_body(const JPH::AABox& box, float travel, auto visit) const {
    struct Nearby final : JPH::CollideShapeBodyCollector {
        void AddHit(const JPH::BodyID& id) override { ids.push_back(id); }
        JPH::Array<JPH::BodyID, JPH::STLLocalAllocator<JPH::BodyID, 64>> ids;
    } nearby;
    nearby.ids.reserve(64);
    // The trees' bounds are loose by an amount that depends on their history, so no lead may reach beyond this.
    const float most_lead = travel + max_predicted_speed * dt_;
    world_.system.GetBroadPhaseQuery().CollideAABox(expanded(box, most_lead), nearby);
    std::ranges::sort(nearby.ids, {}, [](JPH::BodyID id) { return id.GetIndex(); });
    for (const JPH::BodyID id : nearby.ids) {
        const JPH::Body& other = body(id);
        if (moment == Moment::Statics && !other.IsStatic()) continue;
        const JPH::AABox& bounds = other.GetWorldSpaceBounds();
        float lead = 0;
        if (is_predicted(other)) {
            const Vec3 velocity = other.GetPointVelocity(JPH::RVec3(bounds.GetClosestPoint(box.GetCenter())));
            lead = std::min(travel + (velocity - ground_velocity_).Length() * dt_, most_lead);
        }
        if (bounds.Overlaps(expanded(box, lead)) && meets(other)) visit(other, lead);
    }
}

void Surroundings::collide(const JPH::Shape& shape, JPH::RMat44Arg at, float travel, JPH::CollideShapeSettings settings,
                           JPH::RVec3Arg base, JPH::CollideShapeCollector& collector) const {
    // The removal of inner edges needs these two.
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    JPH::InternalEdgeRemovingCollector smoothed(collector);
    const float reach = settings.mMaxSeparationDistance;
    const JPH::AABox box = expanded(shape.GetWorldSpaceBounds(at, Vec3::sOne()), reach);
    for_each_body(box, travel, [&](const JPH::Body& other, float lead) {
        if (collector.ShouldEarlyOut()) return;
        settings.mMaxSeparationDistance = reach + lead;
        const JPH::TransformedShape solid = placed(other);
        solid.CollideShape(&shape, Vec3::sOne(), at, settings, base, smoothed);
        smoothed.Flush();
    });
}

void Surroundings::cast(const JPH::RShapeCast& path, const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
                        JPH::CastShapeCollector& collector) const {
    JPH::AABox way = path.mShapeWorldBounds;
    way.Translate(path.mDirection);
    way.Encapsulate(path.mShapeWorldBounds);
    for_each_body(expanded(way, character_skin), 0, [&](const JPH::Body& other, float /*lead*/) {
        if (moment != Moment::Moving || !is_predicted(other)) placed(other).CastShape(path, settings, base, collector);
    });
}

std::optional<Surroundings::Floor> Surroundings::floor_below(JPH::RVec3Arg from, float reach) const {
    if (reach <= 0) return {};
    const JPH::RRayCast ray(from, Vec3(0, -reach, 0));
    JPH::RayCastResult nearest;
    const JPH::AABox way(from + ray.mDirection, from);
    for_each_body(expanded(way, character_skin), 0, [&](const JPH::Body& other, float /*lead*/) {
        JPH::RayCastResult hit = nearest;
        if (placed(other).CastRay(ray, hit) && meets(hit.mBodyID, hit.mSubShapeID2)) nearest = hit;
    });
    if (nearest.mBodyID.IsInvalid() || nearest.mFraction <= 0) return {};
    const JPH::RVec3 point = ray.GetPointOnRay(nearest.mFraction);
    return Floor{static_cast<float>(point.GetY()),
                 placed(body(nearest.mBodyID)).GetWorldSpaceSurfaceNormal(nearest.mSubShapeID2, point)};
}

} // namespace sinew::geometry
