#pragma once

#include "solver.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <optional>

namespace sinew::jolt {

using CharacterContact = JPH::CharacterVirtual::Contact;

/// m of gap up to which a character rests or presses on something.
inline constexpr float pressing_gap = 0.003F;

/// Jolt's virtual character for the length of one move, among bodies that stand as they did when the tick began.
/// It is built afresh each time, so that no cache of Jolt's can carry over. It moves and pushes no body.
class CharacterCapsule final : JPH::CharacterContactListener, JPH::CharacterVsCharacterCollision, JPH::BodyFilter {
public:
    struct Floor {
        float height;
        JPH::Vec3 normal;
    };

    /// `all` is in order of body, and those before `character` have moved.
    CharacterCapsule(Solver& solver, const backend::Character& character, std::span<const backend::Character> all,
                     float dt);

    [[nodiscard]] JPH::RVec3 feet() const { return virtual_.GetPosition(); }
    void place(JPH::RVec3Arg feet) { virtual_.SetPosition(feet); }
    /// From now on, moves are relative to this ground.
    void ride(const JPH::Body& ground, JPH::Vec3Arg velocity);

    /// Moves as far as it can in one tick, sliding along what is in the way. This spoils the contacts.
    void slide(JPH::Vec3Arg velocity);
    /// Moves straight up, or down if `rise` is negative, until it meets something. Returns whether it did.
    bool sweep(float rise);
    /// Finds the contacts where it stands now.
    void sense();

    /// Calls visit(contact, body) for those that are at most `gap` away, in an order that depends on ids alone.
    void for_each_contact(float gap, auto visit) const {
        for (const CharacterContact& contact : virtual_.GetActiveContacts()) {
            if (contact.mDistance <= gap && meets(contact.mBodyB, contact.mSubShapeIDB))
                visit(contact, *record_of(contact.mBodyB).body);
        }
    }
    /// The first surface that a ray from there meets on its way down, unless it starts inside something.
    [[nodiscard]] std::optional<Floor> floor_below(JPH::RVec3Arg from, float reach) const;

    [[nodiscard]] bool is_walkable(JPH::Vec3Arg normal) const { return !virtual_.IsSlopeTooSteep(normal); }
    /// Whether slopes that are each too steep hold it up between them.
    [[nodiscard]] bool is_wedged() const;
    /// Whether a body that moves into it takes it along.
    [[nodiscard]] bool is_shoved_by(const JPH::Body& body) const;

private:
    [[nodiscard]] const BodyRecord& record_of(JPH::BodyID id) const { return solver_.bodies.records[id.GetIndex()]; }
    [[nodiscard]] bool is_character(const JPH::Body& body) const;
    [[nodiscard]] bool meets(const JPH::Body& body) const;
    [[nodiscard]] bool meets(JPH::BodyID id, const JPH::SubShapeID& part) const;
    [[nodiscard]] JPH::CharacterVirtualSettings settings() const;
    void for_each_body(const JPH::AABox& box, auto visit) const;
    void cast(const JPH::RShapeCast& path, const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
              JPH::CastShapeCollector& collector) const;

    [[nodiscard]] bool ShouldCollide(const JPH::BodyID& id) const override;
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

    Solver& solver_;
    const backend::Character& character_;
    std::span<const backend::Character> all_;
    const JPH::Body& own_body_;
    float dt_;
    const JPH::Body* ground_ = nullptr;
    JPH::Vec3 ground_velocity_ = JPH::Vec3::sZero();
    mutable bool bodies_hidden_ = false;

    Embedded core_;  ///< Without the skin, which Jolt adds as padding.
    Embedded outer_; ///< With nearly all of it.
    JPH::CharacterVirtualSettings settings_;
    JPH::CharacterVirtual virtual_;
};

} // namespace sinew::jolt
