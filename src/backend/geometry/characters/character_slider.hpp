#pragma once

#include "character_surroundings.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>

// Collide and slide, by Jolt's virtual character.

namespace sinew::geometry {

/// m of gap up to which a character rests or presses on something.
inline constexpr float pressing_gap = 0.003F;
/// m within which contacts are found before they touch. It is Jolt's default; a slide needs to see ahead.
inline constexpr float least_lookahead = 0.1F;

inline float lookahead_in(const CollisionWorld& world) {
    return std::max(least_lookahead, world.config.physics.contact_margin);
}

/// Jolt's virtual character for the length of one move. It is built afresh each time, so that no cache of Jolt's can
/// carry over. It moves and pushes no body.
class CharacterSlider final : JPH::CharacterContactListener,
                              JPH::CharacterVsCharacterCollision,
                              JPH::BroadPhaseLayerFilter {
public:
    /// `core` is the capsule without its skin.
    CharacterSlider(const CollisionWorld& world, const backend::Character& character, const JPH::Shape& core,
                    Surroundings& around, float dt, JPH::TempAllocator& scratch);

    /// Where a tick at that velocity takes the feet, among the bodies of that moment.
    JPH::RVec3 slide(Surroundings::Moment moment, JPH::RVec3Arg feet, JPH::Vec3Arg velocity);
    /// Whether the last slide met a body that is not static.
    [[nodiscard]] bool was_shoved() const { return was_shoved_; }
    /// From now on, a slide goes no deeper into what it overlaps, but does not try to leave it.
    void tolerate_overlaps() { virtual_.SetPenetrationRecoverySpeed(0); }

    /// The contacts there. Jolt merges those that are alike if there are more than it has room for.
    const JPH::CharacterVirtual::ContactList& sense(JPH::RVec3Arg feet, JPH::Vec3Arg walk);
    /// Whether slopes that are each too steep hold it up between them, where it last sensed.
    [[nodiscard]] bool is_wedged() const;

private:
    [[nodiscard]] JPH::CharacterVirtualSettings settings(const CollisionWorld& world,
                                                         const backend::Character& character) const;
    [[nodiscard]] bool is_walkable(JPH::Vec3Arg normal) const { return !virtual_.IsSlopeTooSteep(normal); }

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

    const JPH::Shape& core_;
    Surroundings& around_;
    float dt_;
    JPH::TempAllocator& scratch_;
    bool was_shoved_ = false;
    JPH::CharacterVirtualSettings settings_;
    JPH::CharacterVirtual virtual_;
};

} // namespace sinew::geometry
