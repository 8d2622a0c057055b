#pragma once

#include "convert.hpp"

#include <Jolt/Physics/Body/Body.h>

// What a solver that moves the bodies itself needs of Jolt's private members.

namespace sinew::geometry {

/// Sets the centre of mass to the bit, which a way through the body's origin would round, and updates its bounds.
void place_center(JPH::Body& body, JPH::RVec3Arg center, JPH::QuatArg rotation);

} // namespace sinew::geometry
