#pragma once

#include "bodies/body_record.hpp"
#include "manifold.hpp"

// The life of a pair's manifolds from step to step.

namespace sinew::substep {

/// Past this, the product of friction and impulse could overflow.
inline constexpr float most_friction = 1e9F;
/// A gap of this share of a body's thickness counts as closed.
inline constexpr float touching_share = 0.002F;

/// Whether the bodies have moved so little since these were found that they still serve.
bool still_serve(std::span<const Manifold> manifolds, const BodyRecord& a, const BodyRecord& b, float margin);

/// With the two materials' friction and restitution, and no forces.
void make_manifold(Manifold& manifold, const Patch& patch, const BodyRecord& a, const BodyRecord& b);

/// Starts each from the forces of the old one that is most like it.
void inherit_forces(std::span<Manifold> manifolds, std::span<const Manifold> old);

/// Of b's surface seen from a's, at a point that is given from a's centre of mass.
inline Vec3 relative_velocity(const JPH::Body& a, const JPH::Body& b, const Manifold& manifold, Vec3Arg point) {
    return b.GetPointVelocityCOM(point - manifold.apart.xyz()) - a.GetPointVelocityCOM(point);
}

} // namespace sinew::substep
