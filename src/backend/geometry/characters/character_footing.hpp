#pragma once

#include "character_capsule.hpp"

// Ground detection: which of a character's contacts holds it up, if any.

namespace sinew::geometry {

/// m by which a riser may exceed the step height, so that one of exactly that height is climbed.
inline constexpr float step_slack = 0.005F;

/// What is under a character.
struct Footing {
    GroundState state = GroundState::Airborne;
    JPH::Body* body = nullptr;
    JPH::SubShapeID part{};
    JPH::Vec3 normal = JPH::Vec3::sZero();
    JPH::RVec3 point = JPH::RVec3::sZero(); ///< On the edge of a step, it is as high as the tread.
    float gap = 0;

    [[nodiscard]] bool holds() const { return state == GroundState::Grounded; }
};

/// From the contacts that the capsule last sensed.
Footing find_footing(CharacterCapsule& capsule, float step_height);

} // namespace sinew::geometry
