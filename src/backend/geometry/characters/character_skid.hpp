#pragma once

#include "convert.hpp"

// Coulomb friction under a character whose feet slip.

namespace sinew::geometry {

/// Level velocities over the ground, in m/s.
struct Skid {
    JPH::Vec3 mean = JPH::Vec3::sZero(); ///< Of the tick.
    JPH::Vec3 end = JPH::Vec3::sZero();
};

/// One tick of a slip to which forces add `gain`, and from which friction can take `loss` m/s. Without forces, the
/// means add up to v^2 / (2 mu g) at any tick rate.
inline Skid skid_for_a_tick(JPH::Vec3Arg slip, JPH::Vec3Arg gain, float loss) {
    const JPH::Vec3 unbraked = slip + gain;
    const float speed = unbraked.Length();
    // It stops within the tick, having moved at half its slip until then.
    if (speed <= loss) return {.mean = loss > 0 ? slip * (speed / loss / 2) : JPH::Vec3::sZero()};
    const JPH::Vec3 end = unbraked * (1 - loss / speed);
    return {(slip + end) / 2, end};
}

} // namespace sinew::geometry
