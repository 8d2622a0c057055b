#include "character_capsule.hpp"

#include "character_model.hpp"

#include <Jolt/Core/STLLocalAllocator.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>

namespace sinew::jolt {
namespace {

using JPH::Vec3;

/// m by which a vertical sweep is thinner than the character, so that it does not catch on the walls that it touches.
constexpr float sweep_clearance = 0.0005F;
constexpr float least_lookahead = 0.1F;

} // namespace

CharacterCapsule::CharacterCapsule(Solver& solver, const backend::Character& character,
                                   std::span<const backend::Character> all, float dt)
    : solver_(solver), character_(character), all_(all), own_body_(*solver.bodies.records[character.body].body),
      dt_(dt), core_(character.height / 2 - character.radius, character.radius - character_skin),
      outer_(character.height / 2 - character.radius, character.radius - sweep_clearance), settings_(settings()),
      virtual_(&settings_, own_body_.GetPosition(), JPH::Quat::sIdentity(), &solver.system()) {
    virtual_.SetListener(this);
    virtual_.SetCharacterVsCharacterCollision(this);
}

JPH::CharacterVirtualSettings CharacterCapsule::settings() const {
    JPH::CharacterVirtualSettings settings;
    settings.mShape = &core_.shape;
    settings.mCharacterPadding = character_skin;
    // Jolt lifts the shape by the padding.
    settings.mShapeOffset = {0, character_.height / 2 - character_skin, 0};
    settings.mSupportingVolume = JPH::Plane(Vec3::sAxisY(), -character_.radius);
    settings.mMaxSlopeAngle = character_.max_slope;
    settings.mBackFaceMode = JPH::EBackFaceMode::IgnoreBackFaces;
    settings.mEnhancedInternalEdgeRemoval = true;
    // The way that the ground carries it is not swept, so what lies along that way must be seen ahead.
    settings.mPredictiveContactDistance = std::max(least_lookahead, solver_.config.physics.contact_margin) +
                                          to_jolt(character_.motion.ground_velocity).Length() * dt_;
    settings.mMinTimeRemaining = dt_ / 200;
    // With a mass, Jolt would wake the ground on every tick.
    settings.mMass = 0;
    return settings;
}

void CharacterCapsule::ride(const JPH::Body& ground, JPH::Vec3Arg velocity) {
    ground_ = &ground;
    ground_velocity_ = velocity;
}

void CharacterCapsule::slide(JPH::Vec3Arg velocity) {
    bodies_hidden_ = false;
    virtual_.SetLinearVelocity(velocity);
    virtual_.Update(dt_, Vec3::sZero(), {}, {}, *this, {}, solver_.scratch());
}

void CharacterCapsule::sense() {
    bodies_hidden_ = false;
    virtual_.SetLinearVelocity(Vec3::sZero());
    virtual_.RefreshContacts({}, {}, *this, {}, solver_.scratch());
}

bool CharacterCapsule::is_character(const JPH::Body& body) const {
    return body.IsKinematic() && std::ranges::binary_search(all_, index_of(body), {}, &backend::Character::body);
}

bool CharacterCapsule::meets(const JPH::Body& body) const {
    const LayerMask layers = solver_.config.layers[static_cast<std::size_t>(layer_of(own_body_.GetObjectLayer()))];
    return &body != &own_body_ && !body.IsSensor() && layers.contains(layer_of(body.GetObjectLayer())) &&
           own_body_.GetCollisionGroup().CanCollide(body.GetCollisionGroup());
}

bool CharacterCapsule::meets(JPH::BodyID id, const JPH::SubShapeID& part) const {
    return CompiledFilter::collide(nullptr, record_of(id).filter_at(part));
}

bool CharacterCapsule::is_shoved_by(const JPH::Body& body) const {
    if (!body.IsDynamic()) return !is_character(body);
    return body.GetMotionProperties()->GetInverseMass() * character_.mass < 1;
}

bool CharacterCapsule::is_wedged() const {
    // Jolt also takes the top of a triangle for ground where the character only brushes its edge.
    bool brushes_floor = false;
    for_each_contact(pressing_gap, [&](const CharacterContact& contact, const JPH::Body& /*body*/) {
        brushes_floor |= is_walkable(contact.mSurfaceNormal);
    });
    return !brushes_floor && virtual_.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
}

/// In order of id. The order of Jolt's trees depends on their history, and would decide between equally near hits.
void CharacterCapsule::for_each_body(const JPH::AABox& box, auto visit) const {
    struct Nearby final : JPH::CollideShapeBodyCollector {
        void AddHit(const JPH::BodyID& id) override { ids.push_back(id); }
        JPH::Array<JPH::BodyID, JPH::STLLocalAllocator<JPH::BodyID, 64>> ids;
    } nearby;
    nearby.ids.reserve(64);
    solver_.system().GetBroadPhaseQuery().CollideAABox(box, nearby);
    std::ranges::sort(nearby.ids, {}, [](JPH::BodyID id) { return id.GetIndex(); });
    for (const JPH::BodyID id : nearby.ids) {
        const JPH::Body& body = *record_of(id).body;
        if (body.GetWorldSpaceBounds().Overlaps(box) && meets(body)) visit(body);
    }
}

void CharacterCapsule::cast(const JPH::RShapeCast& path, const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
                            JPH::CastShapeCollector& collector) const {
    JPH::AABox end = path.mShapeWorldBounds;
    end.Translate(path.mDirection);
    JPH::AABox way = path.mShapeWorldBounds;
    way.Encapsulate(end);
    way.ExpandBy(Vec3::sReplicate(character_skin));
    for_each_body(
        way, [&](const JPH::Body& body) { body.GetTransformedShape().CastShape(path, settings, base, collector); });
}

bool CharacterCapsule::sweep(float rise) {
    struct Nearest final : JPH::CastShapeCollector {
        void AddHit(const JPH::ShapeCastResult& hit) override {
            const bool in_the_way = hit.mPenetrationAxis.NormalizedOr(Vec3::sZero()).GetY() * sign > 0.01F;
            if (hit.mFraction >= fraction || !in_the_way || !capsule->meets(hit.mBodyID2, hit.mSubShapeID2)) return;
            fraction = hit.mFraction;
        }
        const CharacterCapsule* capsule = nullptr;
        float sign = 1;
        float fraction = 1;
    } nearest;
    nearest.capsule = this;
    nearest.sign = rise < 0 ? -1 : 1;
    const float length = std::abs(rise) + sweep_clearance;
    const JPH::RVec3 center = feet() + Vec3(0, character_.height / 2, 0);
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    cast({&outer_.shape, Vec3::sOne(), JPH::RMat44::sTranslation(center), Vec3(0, nearest.sign * length, 0)}, settings,
         center, nearest);
    place(feet() + Vec3(0, nearest.sign * std::max(0.0F, nearest.fraction * length - sweep_clearance), 0));
    return nearest.fraction < 1;
}

std::optional<CharacterCapsule::Floor> CharacterCapsule::floor_below(JPH::RVec3Arg from, float reach) const {
    if (reach <= 0) return {};
    const JPH::RRayCast ray(from, Vec3(0, -reach, 0));
    JPH::RayCastResult nearest;
    JPH::AABox way(from + ray.mDirection, from);
    way.ExpandBy(Vec3::sReplicate(pressing_gap));
    for_each_body(way, [&](const JPH::Body& body) {
        JPH::RayCastResult hit = nearest;
        if (body.GetTransformedShape().CastRay(ray, hit) && meets(hit.mBodyID, hit.mSubShapeID2)) nearest = hit;
    });
    if (nearest.mBodyID.IsInvalid() || nearest.mFraction <= 0) return {};
    const JPH::RVec3 point = ray.GetPointOnRay(nearest.mFraction);
    return Floor{static_cast<float>(point.GetY()),
                 record_of(nearest.mBodyID).body->GetWorldSpaceSurfaceNormal(nearest.mSubShapeID2, point)};
}

// Jolt follows each search for contacts with a sweep, and ends both by asking for other characters. These three use
// that to hide the bodies from its sweep, and to sweep them in order of id instead.

bool CharacterCapsule::ShouldCollide(const JPH::BodyID& id) const {
    return !bodies_hidden_ && meets(*record_of(id).body);
}

void CharacterCapsule::CollideCharacter(const JPH::CharacterVirtual* /*self*/, JPH::RMat44Arg /*at*/,
                                        const JPH::CollideShapeSettings& /*settings*/, JPH::RVec3Arg /*base*/,
                                        JPH::CollideShapeCollector& /*collector*/) const {
    bodies_hidden_ = true;
}

void CharacterCapsule::CastCharacter(const JPH::CharacterVirtual* /*self*/, JPH::RMat44Arg start, JPH::Vec3Arg travel,
                                     const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
                                     JPH::CastShapeCollector& collector) const {
    bodies_hidden_ = false;
    cast({&core_.shape, Vec3::sOne(), start, travel}, settings, base, collector);
}

void CharacterCapsule::OnAdjustBodyVelocity(const JPH::CharacterVirtual* /*self*/, const JPH::Body& body,
                                            JPH::Vec3& linear, JPH::Vec3& angular) {
    // A character that has yet to move will keep clear of this one, so neither shoves the other.
    if (&body == ground_ || (index_of(body) > character_.body && is_character(body))) {
        linear = angular = Vec3::sZero();
    } else {
        linear -= ground_velocity_;
    }
}

bool CharacterCapsule::OnContactValidate(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                         const JPH::SubShapeID& part) {
    return meets(id, part);
}

void CharacterCapsule::OnContactAdded(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                      const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg inwards,
                                      JPH::CharacterContactSettings& settings) {
    const JPH::Body& body = *record_of(id).body;
    // Jolt would spend the whole strength on each contact, and again on each of its iterations.
    settings.mCanReceiveImpulses = false;
    settings.mCanPushCharacter = !body.IsDynamic() || is_shoved_by(body) || is_walkable(-inwards);
}

void CharacterCapsule::OnContactPersisted(const JPH::CharacterVirtual* self, const JPH::BodyID& id,
                                          const JPH::SubShapeID& part, JPH::RVec3Arg point, JPH::Vec3Arg inwards,
                                          JPH::CharacterContactSettings& settings) {
    OnContactAdded(self, id, part, point, inwards, settings);
}

/// Jolt judges an edge of a mesh by its triangle, and so would slide up any riser that is lower than the radius.
void CharacterCapsule::OnContactSolve(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& /*id*/,
                                      const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg normal,
                                      JPH::Vec3Arg surface_velocity, const JPH::PhysicsMaterial* /*material*/,
                                      JPH::Vec3Arg velocity, JPH::Vec3& solved) {
    const float allowed_rise = std::max({velocity.GetY(), surface_velocity.GetY(), 0.0F});
    if (normal.GetY() <= 0 || is_walkable(normal) || solved.GetY() <= allowed_rise) return;
    // Gives back the rise, and backs away by enough to stay out of the surface.
    const Vec3 level(normal.GetX(), 0, normal.GetZ());
    solved += (solved.GetY() - allowed_rise) * (level * (normal.GetY() / level.LengthSq()) - Vec3::sAxisY());
}

} // namespace sinew::jolt
