#pragma once

#include "character_capsule.hpp"

#include <Jolt/Core/STLLocalAllocator.h>

// The exchange of momentum between a character and the dynamic bodies that run into it.

namespace sinew::geometry {

/// The impacts of one character's tick. They are perfectly inelastic and without friction. A body pays for all the
/// velocity that it gives the character, but is at most stopped: to drive it back takes the character's strength.
class Impacts {
public:
    /// Each call meets the contacts that the capsule last sensed, and changes the bodies' velocities at once.
    Impacts(const CharacterCapsule& capsule, float mass, float dt) : capsule_(capsule), mass_(mass), dt_(dt) {}

    /// Before a walk on `ground`, which moves at `carry`. `velocity` is what it really moved at in the last tick. Its
    /// feet would stop it at once, so it keeps nothing: the slowed bodies shove it along, at the velocity they paid
    /// for.
    void before_walking(JPH::Vec3Arg velocity, JPH::Vec3Arg walk, const JPH::Body& ground, JPH::Vec3Arg carry);
    /// Before a move through the air, for as much as closes the gaps in this tick. Returns the new free velocity.
    [[nodiscard]] JPH::Vec3 before_flying(JPH::Vec3Arg velocity, JPH::Vec3Arg walk);
    /// After it, for the rest. Returns the new free velocity.
    [[nodiscard]] JPH::Vec3 after_flying(JPH::Vec3Arg velocity, JPH::Vec3Arg walk);

    /// Of a point on a body, less the velocity that the character meant to move at, both before the impacts.
    [[nodiscard]] JPH::Vec3 closing_velocity(const JPH::Body& body, JPH::RVec3Arg point, JPH::Vec3Arg intent) const;

private:
    struct Touch {
        JPH::Body* body;
        JPH::RVec3 point;
        JPH::Vec3 normal; ///< Towards the character.
        JPH::Vec3 yield;  ///< The part of the normal along which the character can give way.
        float free_speed; ///< m/s of approach that take no impulse.
    };
    struct Struck {
        const JPH::Body* body;
        JPH::Vec3 linear;
        JPH::Vec3 angular;
    };
    template <class T>
    using Few = JPH::Array<T, JPH::STLLocalAllocator<T, 8>>;

    [[nodiscard]] JPH::Vec3 in_the_air(JPH::Vec3Arg velocity, JPH::Vec3Arg walk, bool has_moved);
    /// Returns the character's new velocity. `rest` is the velocity at which a body counts as stopped.
    JPH::Vec3 exchange(const Few<Touch>& touches, JPH::Vec3 velocity, JPH::Vec3Arg rest);

    const CharacterCapsule& capsule_;
    float mass_;
    float dt_;
    Few<Struck> struck_;
    JPH::Vec3 gain_ = JPH::Vec3::sZero(); ///< What before_flying added to its velocity.
};

} // namespace sinew::geometry
