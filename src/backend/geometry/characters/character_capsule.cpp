#include "character_capsule.hpp"

#include "characters/character_model.hpp"

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::Vec3;
using Moment = Surroundings::Moment;

/// m by which a vertical sweep is thinner than the character, so that it does not catch on the walls that it touches.
constexpr float sweep_clearance = 0.0005F;

} // namespace

CharacterCapsule::CharacterCapsule(const CollisionWorld& world, const backend::Character& character,
                                   Surroundings& around, float dt, JPH::TempAllocator& scratch)
    : world_(world), character_(character), around_(around), dt_(dt), scratch_(scratch),
      core_(character.height / 2 - character.radius, character.radius - character_skin),
      outer_(character.height / 2 - character.radius, character.radius - sweep_clearance), settings_(settings()),
      virtual_(&settings_, world.colliders[character.body].body->GetPosition(), JPH::Quat::sIdentity(), &world.system) {
    virtual_.SetListener(this);
    virtual_.SetCharacterVsCharacterCollision(this);
}

JPH::CharacterVirtualSettings CharacterCapsule::settings() const {
    JPH::CharacterVirtualSettings settings;
    settings.mShape = &core_.shape;
    settings.mCharacterPadding = character_skin;
    // Jolt lifts the shape by the padding.
    settings.mShapeOffset = {0, character_.height / 2 - character_skin, 0};
    // Only the lower cap can stand on something.
    settings.mSupportingVolume = JPH::Plane(Vec3::sAxisY(), -character_.radius);
    settings.mMaxSlopeAngle = character_.max_slope;
    settings.mBackFaceMode = JPH::EBackFaceMode::IgnoreBackFaces;
    settings.mPredictiveContactDistance = std::max(least_lookahead, world_.config.physics.contact_margin);
    // Jolt's default is a fixed time, which would cut a short tick's move short.
    settings.mMinTimeRemaining = dt_ / 200;
    // With a mass, Jolt would wake the ground on every tick.
    settings.mMass = 0;
    return settings;
}

void CharacterCapsule::update(Moment moment, JPH::Vec3Arg velocity) {
    around_.moment = moment;
    virtual_.SetLinearVelocity(velocity);
    virtual_.Update(dt_, Vec3::sZero(), *this, {}, {}, {}, scratch_);
    around_.moment = Moment::End;
}

void CharacterCapsule::slide(JPH::Vec3Arg velocity) {
    const JPH::RVec3 start = feet();
    was_shoved_ = false;
    update(Moment::Moving, velocity);
    if (!was_shoved_) return;
    // Squeezed between two bodies, Jolt yields to either. The static one must win, or it would leave the level.
    const Vec3 way(feet() - start);
    place(start);
    update(Moment::Statics, way / dt_);
}

JPH::Vec3 CharacterCapsule::past_statics(JPH::Vec3Arg velocity) {
    const JPH::RVec3 start = feet();
    update(Moment::Statics, velocity);
    const Vec3 lost(start + velocity * dt_ - feet());
    place(start);
    return velocity - lost / dt_;
}

void CharacterCapsule::sense(JPH::Vec3Arg walk) {
    virtual_.SetLinearVelocity(walk);
    virtual_.RefreshContacts(*this, {}, {}, {}, scratch_);
}

bool CharacterCapsule::is_wedged() const {
    // Jolt also takes the top of a triangle for ground where the character only brushes its edge.
    bool brushes_floor = false;
    for_each_contact(pressing_gap, [&](const CharacterContact& contact, const JPH::Body& /*body*/) {
        brushes_floor |= is_walkable(contact.mSurfaceNormal);
    });
    return !brushes_floor && virtual_.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
}

bool CharacterCapsule::sweep(float rise) {
    struct Nearest final : JPH::CastShapeCollector {
        void AddHit(const JPH::ShapeCastResult& hit) override {
            const bool in_the_way = hit.mPenetrationAxis.NormalizedOr(Vec3::sZero()).GetY() * sign > 0.01F;
            if (hit.mFraction >= fraction || !in_the_way || !around->meets(hit.mBodyID2, hit.mSubShapeID2)) return;
            fraction = hit.mFraction;
        }
        const Surroundings* around = nullptr;
        float sign = 1;
        float fraction = 1;
    } nearest;
    nearest.around = &around_;
    nearest.sign = rise < 0 ? -1 : 1;
    const float length = std::abs(rise) + sweep_clearance;
    const JPH::RVec3 center = feet() + Vec3(0, character_.height / 2, 0);
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    around_.cast({&outer_.shape, Vec3::sOne(), JPH::RMat44::sTranslation(center), Vec3(0, nearest.sign * length, 0)},
                 settings, center, nearest);
    place(feet() + Vec3(0, nearest.sign * std::max(0.0F, nearest.fraction * length - sweep_clearance), 0));
    return nearest.fraction < 1;
}

// Jolt's own searches are shown no tree. It ends each by asking for other characters, and is given the bodies then.

void CharacterCapsule::CollideCharacter(const JPH::CharacterVirtual* /*self*/, JPH::RMat44Arg at,
                                        const JPH::CollideShapeSettings& settings, JPH::RVec3Arg base,
                                        JPH::CollideShapeCollector& collector) const {
    around_.collide(core_.shape, at, virtual_.GetLinearVelocity().Length() * dt_, settings, base, collector);
}

void CharacterCapsule::CastCharacter(const JPH::CharacterVirtual* /*self*/, JPH::RMat44Arg start, JPH::Vec3Arg travel,
                                     const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
                                     JPH::CastShapeCollector& collector) const {
    around_.cast({&core_.shape, Vec3::sOne(), start, travel}, settings, base, collector);
}

void CharacterCapsule::OnAdjustBodyVelocity(const JPH::CharacterVirtual* /*self*/, const JPH::Body& body,
                                            JPH::Vec3& linear, JPH::Vec3& angular) {
    around_.make_relative(body, linear, angular);
}

bool CharacterCapsule::OnContactValidate(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                         const JPH::SubShapeID& part) {
    return around_.meets(id, part);
}

void CharacterCapsule::OnContactAdded(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                      const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg inwards,
                                      JPH::CharacterContactSettings& settings) {
    const JPH::Body& body = around_.body(id);
    // Jolt would spend the whole strength on each contact, and again on each of its iterations.
    settings.mCanReceiveImpulses = false;
    settings.mCanPushCharacter = !body.IsDynamic() || around_.shoves(body) || is_walkable(-inwards);
}

void CharacterCapsule::OnContactPersisted(const JPH::CharacterVirtual* self, const JPH::BodyID& id,
                                          const JPH::SubShapeID& part, JPH::RVec3Arg point, JPH::Vec3Arg inwards,
                                          JPH::CharacterContactSettings& settings) {
    OnContactAdded(self, id, part, point, inwards, settings);
}

void CharacterCapsule::OnContactSolve(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                      const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg normal,
                                      JPH::Vec3Arg surface_velocity, const JPH::PhysicsMaterial* /*material*/,
                                      JPH::Vec3Arg velocity, JPH::Vec3& solved) {
    was_shoved_ |= !around_.body(id).IsStatic();
    if (normal.GetY() <= 0) return;
    if (is_walkable(normal)) {
        // A landing keeps its level velocity, instead of turning the fall into a slide downhill.
        if (velocity.GetY() >= std::min(0.0F, surface_velocity.GetY())) return;
        solved = level(velocity) + Vec3(0, normal.Dot(solved - level(velocity)) / normal.GetY(), 0);
        return;
    }
    // Jolt judges an edge of a mesh by its triangle, and so would slide up any riser that is lower than the radius.
    // This gives back the rise, and backs away by enough to stay out of the surface.
    const float excess = solved.GetY() - std::max({velocity.GetY(), surface_velocity.GetY(), 0.0F});
    if (excess > 0) solved += excess * (level(normal) * (normal.GetY() / level(normal).LengthSq()) - Vec3::sAxisY());
}

} // namespace sinew::geometry
