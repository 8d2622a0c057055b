#include "character_surroundings.hpp"

#include "character_one_way.hpp"
#include "characters/character_model.hpp"
#include "maths.hpp"
#include "queries/shape_probes.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/InternalEdgeRemovingCollector.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::Vec3;

/// m by which a search is wider than asked for, so that the next one is likely to be within it.
constexpr float search_slack = 0.05F;
/// m of gap across which one body passes a push on to the next.
constexpr float abutting_gap = 0.002F;
/// The cosine of the angle within which it does. At more of a slant, it would slip aside.
constexpr float least_squareness = 0.95F;

JPH::AABox expanded(JPH::AABox box, float margin) {
    box.ExpandBy(Vec3::sReplicate(margin));
    return box;
}

/// As TransformedShape::CastRay, which can slip between two triangles. The watertight ray then has a try.
bool cast_without_leaks(const JPH::TransformedShape& shape, const JPH::RRayCast& ray, JPH::RayCastResult& hit) {
    if (shape.CastRay(ray, hit)) return true;
    JPH::ClosestHitCollisionCollector<JPH::CastRayCollector> closest;
    probe_with_ray(*shape.mShape, JPH::RayCast(ray.Transformed(shape.GetInverseCenterOfMassTransform())), closest);
    if (!closest.HadHit() || closest.mHit.mFraction >= hit.mFraction) return false;
    hit = closest.mHit;
    hit.mBodyID = shape.mBodyID;
    return true;
}

} // namespace

Surroundings::Surroundings(const CollisionWorld& world, const backend::Character& character, const Roster& roster,
                           float dt, CharacterNotes& notes)
    : world_(world), character_(character), roster_(roster), notes_(notes), up_(character.up),
      own_body_(*world.colliders[character.body].body), dt_(dt) {
    if (character.motion.ground != GroundState::Airborne) return;
    flight_ = character.walk_velocity + character.motion.free_velocity +
              (character.gravity + character.acceleration) * (dt / 2);
}

void Surroundings::ride(const JPH::Body& ground, JPH::Vec3Arg velocity) {
    ground_ = &ground;
    ground_velocity_ = velocity;
    notes_.ground_speed = velocity.Length();
}

bool Surroundings::is_character(const JPH::Body& body) const {
    return body.IsKinematic() && roster_.place_of(index_of(body)) != Roster::nobody;
}

bool Surroundings::may_collide(const JPH::Body& a, const JPH::Body& b) const {
    const LayerMask layers = world_.config.layers[static_cast<std::size_t>(layer_of(a.GetObjectLayer()))];
    return &a != &b && !b.IsSensor() && is_tangible(b) && layers.contains(layer_of(b.GetObjectLayer())) &&
           a.GetCollisionGroup().CanCollide(b.GetCollisionGroup());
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

bool Surroundings::is_overlooked(const JPH::Body& body) const {
    return notes_.early && (body.IsDynamic() || (index_of(body) < character_.body && is_character(body)));
}

void Surroundings::search(const JPH::AABox& box, float travel) const {
    if (nearby_box_.Contains(box)) return;
    struct Nearby final : JPH::CollideShapeBodyCollector {
        explicit Nearby(const Surroundings& owner) : around(owner) {}
        void AddHit(const JPH::BodyID& id) override {
            const JPH::Body& other = around.body(id);
            if (!around.may_collide(around.own_body_, other)) return;
            around.nearby_.push_back(&other);
            if (around.is_overlooked(other)) around.notes_.overlooked.push_back(id.GetIndex());
        }
        const Surroundings& around;
    } nearby(*this);
    nearby_.clear();
    nearby_box_ = expanded(box, std::min(travel, 1.0F) + search_slack);
    notes_.searched.Encapsulate(nearby_box_);
    world_.system.GetBroadPhaseQuery().CollideAABox(nearby_box_, nearby);
    std::ranges::sort(nearby_, {}, [](const JPH::Body* other) { return index_of(*other); });
}

/// Calls visit(body, lead), where the lead is how much nearer a predicted body may come in this tick.
void Surroundings::for_each_body(const JPH::AABox& box, float travel, auto visit) const {
    // The trees' bounds are loose by an amount that depends on their history, so no lead may reach beyond this.
    const float most_lead = travel + max_predicted_speed * dt_;
    search(expanded(box, most_lead), travel);
    notes_.reached.Encapsulate(expanded(box, travel));
    for (const JPH::Body* other : nearby_) {
        if (moment == Moment::Statics && !other->IsStatic()) continue;
        const JPH::AABox& bounds = other->GetWorldSpaceBounds();
        if (is_overlooked(*other)) {
            notes_.spoilt |= bounds.Overlaps(box);
            continue;
        }
        float lead = 0;
        if (is_predicted(*other)) {
            const Vec3 velocity = other->GetPointVelocity(JPH::RVec3(bounds.GetClosestPoint(box.GetCenter())));
            lead = std::min(travel + (velocity - ground_velocity_).Length() * dt_, most_lead);
        }
        if (!bounds.Overlaps(expanded(box, lead))) continue;
        if (std::ranges::find(notes_.met, index_of(*other), &SeenBody::index) == notes_.met.end())
            notes_.met.emplace_back(*other);
        visit(*other, lead);
    }
}

bool Surroundings::finds_same(const JPH::AABox& box, float travel, std::vector<SeenBody>& bodies) const {
    bool same = true;
    std::size_t count = 0;
    for_each_body(box, travel, [&](const JPH::Body& other, float /*lead*/) {
        same = same && count < bodies.size() && bodies[count].index == index_of(other) &&
               bodies[count].is_still_there(world_.colliders);
        if (!same) {
            bodies.erase(bodies.begin() + static_cast<std::ptrdiff_t>(count), bodies.end());
            bodies.emplace_back(other);
        }
        ++count;
    });
    same = same && count == bodies.size();
    bodies.erase(bodies.begin() + static_cast<std::ptrdiff_t>(count), bodies.end());
    return same;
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
        if (const Collider& collider = world_.colliders.of(other); is_one_way(collider)) [[unlikely]] {
            // After the inner edges have gone, which would catch a capsule that is passing through a mesh.
            const OneWayGate gate(collider, character_, up_, flight_, Vec3(at.GetTranslation() - base), dt_);
            SolidHits held(gate, collector);
            JPH::InternalEdgeRemovingCollector gated(held);
            solid.CollideShape(&shape, Vec3::sOne(), at, settings, base, gated);
            return gated.Flush();
        }
        solid.CollideShape(&shape, Vec3::sOne(), at, settings, base, smoothed);
        smoothed.Flush();
    });
}

void Surroundings::cast(const JPH::RShapeCast& path, const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
                        JPH::CastShapeCollector& collector, std::span<const JPH::BodyID> clear) const {
    JPH::AABox way = path.mShapeWorldBounds;
    way.Translate(path.mDirection);
    way.Encapsulate(path.mShapeWorldBounds);
    for_each_body(expanded(way, character_skin), 0, [&](const JPH::Body& other, float /*lead*/) {
        if (std::ranges::find(clear, other.GetID()) != clear.end()) return;
        if (moment == Moment::Moving && is_predicted(other)) return;
        const Collider& collider = world_.colliders.of(other);
        if (!is_one_way(collider)) return placed(other).CastShape(path, settings, base, collector);
        const Vec3 center(path.mCenterOfMassStart.GetTranslation() - base);
        const OneWayGate gate(collider, character_, up_, flight_, center, dt_);
        SolidHits held(gate, collector);
        placed(other).CastShape(path, settings, base, held);
    });
}

std::optional<Surroundings::Floor> Surroundings::floor_below(JPH::RVec3Arg from, float reach) const {
    if (reach <= 0) return {};
    const JPH::RRayCast ray(from, up_.times(-reach));
    JPH::RayCastResult nearest;
    const JPH::AABox way = JPH::AABox::sFromTwoPoints(Vec3(from + ray.mDirection), Vec3(from));
    for_each_body(expanded(way, character_skin), 0, [&](const JPH::Body& other, float /*lead*/) {
        JPH::RayCastResult hit = nearest;
        if (!cast_without_leaks(placed(other), ray, hit) || !meets(hit.mBodyID, hit.mSubShapeID2)) return;
        const Collider& collider = world_.colliders.of(other);
        if (!is_one_way(collider) || (hit.mFraction > 0 && up_.height(collider.one_way()) >= one_way_cosine))
            nearest = hit;
    });
    if (nearest.mBodyID.IsInvalid() || nearest.mFraction <= 0) return {};
    const JPH::RVec3 point = ray.GetPointOnRay(nearest.mFraction);
    return Floor{up_.height(Vec3(point)),
                 placed(body(nearest.mBodyID)).GetWorldSpaceSurfaceNormal(nearest.mSubShapeID2, point)};
}

Surroundings::Row Surroundings::row_from(const Abutment& first, JPH::Vec3Arg direction) const {
    struct Ahead final : JPH::CollideShapeCollector {
        void AddHit(const JPH::CollideShapeResult& hit) override {
            if (hit.mPenetrationAxis.NormalizedOr(Vec3::sZero()).Dot(way) < least_squareness ||
                !filters_allow(*behind, hit.mSubShapeID1, *ahead, hit.mSubShapeID2)) {
                return;
            }
            // The point of the faces in contact that is nearest to the line of the push, by their bounds.
            JPH::AABox shared(hit.mContactPointOn2, hit.mContactPointOn2);
            if (hit.mShape1Face.size() > 2 && hit.mShape2Face.size() > 2) {
                for (const Vec3 corner : hit.mShape1Face) shared.Encapsulate(corner);
            }
            point = shared.GetClosestPoint(way * way.Dot(hit.mContactPointOn2));
            ForceEarlyOut();
        }
        const Collider* behind = nullptr;
        const Collider* ahead = nullptr;
        Vec3 way = Vec3::sZero();
        std::optional<Vec3> point;
    };
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = abutting_gap;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    Row row{first};
    for (Row::size_type i = 0; i < row.size(); ++i) {
        const JPH::Body& behind = *row[i].body;
        for_each_body(
            expanded(behind.GetWorldSpaceBounds(), abutting_gap), 0, [&](const JPH::Body& other, float /*lead*/) {
                if (!other.IsDynamic() || &other == ground_ || row.size() == Row::Capacity ||
                    !may_collide(behind, other) || std::ranges::find(row, &other, &Abutment::body) != row.end()) {
                    return;
                }
                Ahead found;
                found.behind = &world_.colliders.of(behind);
                found.ahead = &world_.colliders.of(other);
                found.way = direction;
                other.GetTransformedShape().CollideShape(
                    behind.GetShape(), Vec3::sOne(), behind.GetCenterOfMassTransform(), settings, first.point, found);
                if (found.point) row.push_back({&other, first.point + *found.point});
            });
    }
    return row;
}

} // namespace sinew::geometry
