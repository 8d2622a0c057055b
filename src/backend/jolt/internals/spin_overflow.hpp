#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>

#include <algorithm>
#include <cmath>

// Foresees an overflow that valid input can cause, as Jolt would assert on it before a step could be checked.

namespace sinew::jolt {

/// Whether the gyroscopic part of an update of `dt` seconds would leave the body with a spin that is not finite.
inline bool spin_would_overflow(const JPH::Body& body, float dt) {
    if (!body.GetApplyGyroscopicForce() || !body.IsDynamic()) return false;
    const JPH::MotionProperties& motion = *body.GetMotionProperties();
    // Jolt squares L - dt w x L, and then the spin that this gives. Nearly every body is far from either limit.
    const JPH::Vec3 inverse = motion.GetInverseInertiaDiagonal();
    const float spin = 2 * motion.GetAngularVelocity().Abs().ReduceMax();
    const bool is_near = spin * (1 + dt * spin) * std::max(inverse.ReduceMax(), 1.0F) > 1e18F * inverse.ReduceMin();
    if (!is_near) return false;
    JPH::MotionProperties trial = motion;
    trial.ApplyGyroscopicForceInternal(body.GetRotation(), dt);
    return !std::isfinite(trial.GetAngularVelocity().LengthSq());
}

} // namespace sinew::jolt
