#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/MotionProperties.h>

namespace sinew::geometry {

/// Jolt sets a body's axes only together with a tensor, which it is slow to diagonalise. This leaves the mass alone.
void set_free_axes(JPH::MotionProperties& motion, JPH::EAllowedDOFs axes);

} // namespace sinew::geometry
