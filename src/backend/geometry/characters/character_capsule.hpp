#pragma once

#include "character_surroundings.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

// The moves that a character's tick is made of: slide, sweep and sense.

namespace sinew::geometry {

using CharacterContact = JPH::CharacterVirtual::Contact;

/// m of gap up to which a character rests or presses on something.
inline constexpr float pressing_gap = 0.003F;
/// m within which contacts are found before they touch. It is Jolt's default; a slide needs to see ahead.
inline constexpr float least_lookahead = 0.1F;

/// The horizontal part.
inline JPH::Vec3 level(JPH::Vec3Arg v) {
    return {v.GetX(), 0, v.GetZ()};
}

/// Jolt's virtual character for the length of one move. It is built afresh each time, so that no cache of Jolt's can
/// carry over. It moves and pushes no body.
class CharacterCapsule final : JPH::CharacterContactListener,
                               JPH::CharacterVsCharacterCollision,
                               JPH::BroadPhaseLayerFilter {
public:
    CharacterCapsule(const CollisionWorld& world, const backend::Character& character, Surroundings& around, float dt,
                     JPH::TempAllocator& scratch);

    [[nodiscard]] const Surroundings& around() const { return around_; }
    [[nodiscard]] JPH::RVec3 feet() const { return virtual_.GetPosition(); }
    void place(JPH::RVec3Arg feet) { virtual_.SetPosition(feet); }

    /// Moves as far as it can in one tick, sliding along what is in the way. This spoils the contacts.
    void slide(JPH::Vec3Arg velocity);
    /// Returns the velocity, less what static bodies would take from it. This spoils the contacts.
    JPH::Vec3 past_statics(JPH::Vec3Arg velocity);
    /// Moves straight up, or down if `rise` is negative, until it meets something. Returns whether it did.
    bool sweep(float rise);
    /// Finds the contacts where it stands now, and those with moving bodies that it may meet in a tick of this walk.
    void sense(JPH::Vec3Arg walk = JPH::Vec3::sZero());
    /// From now on, a slide goes no deeper into what it overlaps, but does not try to leave it.
    void tolerate_overlaps() { virtual_.SetPenetrationRecoverySpeed(0); }

    /// Calls visit(contact, body) for those that are at most `gap` away, in an order that depends on ids alone.
    void for_each_contact(float gap, auto visit) const {
        for (const CharacterContact& contact : virtual_.GetActiveContacts()) {
            if (contact.mDistance <= gap && around_.meets(contact.mBodyB, contact.mSubShapeIDB))
                visit(contact, around_.body(contact.mBodyB));
        }
    }

    [[nodiscard]] bool is_walkable(JPH::Vec3Arg normal) const { return !virtual_.IsSlopeTooSteep(normal); }
    /// Whether slopes that are each too steep hold it up between them.
    [[nodiscard]] bool is_wedged() const;

private:
    [[nodiscard]] JPH::CharacterVirtualSettings settings() const;
    void update(Surroundings::Moment moment, JPH::Vec3Arg velocity);

    [[nodiscard]] bool ShouldCollide(JPH::BroadPhaseLayer /*tree*/) const override { return false; }
    void CollideCharacter(const JPH::CharacterVirtual* self, JPH::RMat44Arg at,
                          const JPH::CollideShapeSettings& settings, JPH::RVec3Arg base,
                          JPH::CollideShapeCollector& collector) const override;
    void CastCharacter(const JPH::CharacterVirtual* self, JPH::RMat44Arg start, JPH::Vec3Arg travel,
                       const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
                       JPH::CastShapeCollector& collector) const override;
    void OnAdjustBodyVelocity(const JPH::CharacterVirtual* self, const JPH::Body& body, JPH::Vec3& linear,
                              JPH::Vec3& angular) override;
    bool OnContactValidate(const JPH::CharacterVirtual* self, const JPH::BodyID& id,
                           const JPH::SubShapeID& part) override;
    void OnContactAdded(const JPH::CharacterVirtual* self, const JPH::BodyID& id, const JPH::SubShapeID& part,
                        JPH::RVec3Arg point, JPH::Vec3Arg inwards, JPH::CharacterContactSettings& settings) override;
    void OnContactPersisted(const JPH::CharacterVirtual* self, const JPH::BodyID& id, const JPH::SubShapeID& part,
                            JPH::RVec3Arg point, JPH::Vec3Arg inwards,
                            JPH::CharacterContactSettings& settings) override;
    void OnContactSolve(const JPH::CharacterVirtual* self, const JPH::BodyID& id, const JPH::SubShapeID& part,
                        JPH::RVec3Arg point, JPH::Vec3Arg normal, JPH::Vec3Arg surface_velocity,
                        const JPH::PhysicsMaterial* material, JPH::Vec3Arg velocity, JPH::Vec3& solved) override;

    /// A shape that lives in this object, and that no reference count may delete.
    struct Embedded {
        Embedded(float half_height, float radius) : shape(half_height, radius) { shape.SetEmbedded(); }
        JPH::CapsuleShape shape;
    };

    const CollisionWorld& world_;
    const backend::Character& character_;
    Surroundings& around_;
    float dt_;
    JPH::TempAllocator& scratch_;
    bool was_shoved_ = false; ///< Whether the slide met a body that is not static.

    Embedded core_;  ///< Without the skin, which Jolt adds as padding.
    Embedded outer_; ///< With nearly all of it.
    JPH::CharacterVirtualSettings settings_;
    JPH::CharacterVirtual virtual_;
};

} // namespace sinew::geometry
