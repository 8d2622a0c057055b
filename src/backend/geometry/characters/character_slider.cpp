#include "character_slider.hpp"

#include "characters/character_model.hpp"

#include <algorithm>

namespace sinew::geometry {

namespace {

using JPH::Vec3;

} // namespace

CharacterSlider::CharacterSlider(const CollisionWorld& world, const backend::Character& character,
                                 const JPH::Shape& core, Surroundings& around, float dt, JPH::TempAllocator& scratch)
    : core_(core), around_(around), dt_(dt), scratch_(scratch), settings_(settings(world, character)),
      virtual_(&settings_, JPH::RVec3::sZero(), around.up().tilt(), &world.system) {
    virtual_.SetListener(this);
    virtual_.SetCharacterVsCharacterCollision(this);
}

JPH::CharacterVirtualSettings CharacterSlider::settings(const CollisionWorld& world,
                                                        const backend::Character& character) const {
    JPH::CharacterVirtualSettings settings;
    settings.mShape = &core_;
    settings.mUp = around_.up().axis();
    settings.mCharacterPadding = character_skin;
    // Jolt lifts the shape by the padding.
    settings.mShapeOffset = {0, character.height / 2 - character_skin, 0};
    // Only the lower cap can stand on something.
    settings.mSupportingVolume = JPH::Plane(Vec3::sAxisY(), -character.radius);
    settings.mMaxSlopeAngle = character.max_slope;
    settings.mBackFaceMode = JPH::EBackFaceMode::IgnoreBackFaces;
    settings.mPredictiveContactDistance = lookahead_in(world);
    // Jolt's default is a fixed time, which would cut a short tick's move short.
    settings.mMinTimeRemaining = dt_ / 200;
    // With a mass, Jolt would wake the ground on every tick.
    settings.mMass = 0;
    return settings;
}

JPH::RVec3 CharacterSlider::slide(Surroundings::Moment moment, JPH::RVec3Arg feet, JPH::Vec3Arg velocity) {
    const Surroundings::Moment before = std::exchange(around_.moment, moment);
    was_shoved_ = false;
    virtual_.SetPosition(feet);
    virtual_.SetLinearVelocity(velocity);
    virtual_.Update(dt_, Vec3::sZero(), *this, {}, {}, {}, scratch_);
    around_.moment = before;
    return virtual_.GetPosition();
}

const JPH::CharacterVirtual::ContactList& CharacterSlider::sense(JPH::RVec3Arg feet, JPH::Vec3Arg walk) {
    virtual_.SetPosition(feet);
    virtual_.SetLinearVelocity(walk);
    virtual_.RefreshContacts(*this, {}, {}, {}, scratch_);
    return virtual_.GetActiveContacts();
}

bool CharacterSlider::is_wedged() const {
    // Jolt also takes the top of a triangle for ground where the character only brushes its edge.
    const bool brushes_floor = std::ranges::any_of(virtual_.GetActiveContacts(), [&](const auto& contact) {
        return contact.mDistance <= pressing_gap && around_.meets(contact.mBodyB, contact.mSubShapeIDB) &&
               is_walkable(contact.mSurfaceNormal);
    });
    return !brushes_floor && virtual_.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
}

// Jolt's own searches are shown no tree. It ends each by asking for other characters, and is given the bodies then.

void CharacterSlider::CollideCharacter(const JPH::CharacterVirtual* /*self*/, JPH::RMat44Arg at,
                                       const JPH::CollideShapeSettings& settings, JPH::RVec3Arg base,
                                       JPH::CollideShapeCollector& collector) const {
    around_.collide(core_, at, virtual_.GetLinearVelocity().Length() * dt_, settings, base, collector);
}

void CharacterSlider::CastCharacter(const JPH::CharacterVirtual* /*self*/, JPH::RMat44Arg start, JPH::Vec3Arg travel,
                                    const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
                                    JPH::CastShapeCollector& collector) const {
    around_.cast({&core_, Vec3::sOne(), start, travel}, settings, base, collector);
}

void CharacterSlider::OnAdjustBodyVelocity(const JPH::CharacterVirtual* /*self*/, const JPH::Body& body,
                                           JPH::Vec3& linear, JPH::Vec3& angular) {
    around_.make_relative(body, linear, angular);
}

bool CharacterSlider::OnContactValidate(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                        const JPH::SubShapeID& part) {
    return around_.meets(id, part);
}

void CharacterSlider::OnContactAdded(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                     const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg inwards,
                                     JPH::CharacterContactSettings& settings) {
    const JPH::Body& body = around_.body(id);
    // Jolt would spend the whole strength on each contact, and again on each of its iterations.
    settings.mCanReceiveImpulses = false;
    settings.mCanPushCharacter = !body.IsDynamic() || around_.shoves(body) || is_walkable(-inwards);
}

void CharacterSlider::OnContactPersisted(const JPH::CharacterVirtual* self, const JPH::BodyID& id,
                                         const JPH::SubShapeID& part, JPH::RVec3Arg point, JPH::Vec3Arg inwards,
                                         JPH::CharacterContactSettings& settings) {
    OnContactAdded(self, id, part, point, inwards, settings);
}

void CharacterSlider::OnContactSolve(const JPH::CharacterVirtual* /*self*/, const JPH::BodyID& id,
                                     const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg normal,
                                     JPH::Vec3Arg surface_velocity, const JPH::PhysicsMaterial* /*material*/,
                                     JPH::Vec3Arg velocity, JPH::Vec3& solved) {
    was_shoved_ |= !around_.body(id).IsStatic();
    const Upright& up = around_.up();
    if (up.height(normal) <= 0) return;
    if (is_walkable(normal)) {
        // A landing keeps its level velocity, instead of turning the fall into a slide downhill.
        if (up.height(velocity) >= std::min(0.0F, up.height(surface_velocity))) return;
        solved = up.level(velocity) + up.times(normal.Dot(solved - up.level(velocity)) / up.height(normal));
        return;
    }
    // Jolt judges an edge of a mesh by its triangle, and so would slide up any riser that is lower than the radius.
    // This gives back the rise, and backs away by enough to stay out of the surface.
    const float excess = up.height(solved) - std::max({up.height(velocity), up.height(surface_velocity), 0.0F});
    if (excess > 0)
        solved += excess * (up.level(normal) * (up.height(normal) / up.level(normal).LengthSq()) - up.axis());
}

} // namespace sinew::geometry
