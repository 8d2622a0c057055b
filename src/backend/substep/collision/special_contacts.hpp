#pragma once

#include "stepping/simulation.hpp"

// The contacts of bodies that have ContactTraits, kept out of the way of all the others.

namespace sinew::substep {

/// Tells which pieces of a pair are solid, where a body is one-way.
struct OneWayTest {
    /// `point` is from a's centre of mass.
    [[nodiscard]] bool holds(Vec3Arg normal, Vec3Arg point, float gap) const;

    const BodyRecord& a;
    const BodyRecord& b;
    std::optional<float> held_depth; ///< Of the pair's deepest contact in the last step.
    const PhysicsSettings& physics;
    float dt;
};

/// A manifold as the world hears of it, at a point that is given from a's centre of mass. Its impulse is left at 0.
backend::FoundContact describe(const Manifold& manifold, const BodyRecord& a, const BodyRecord& b, Vec3Arg point);

/// What would stop the bodies at that point and bounce them, by Newton's law for the two alone.
float impulse_to_come(const Manifold& manifold, const JPH::Body& a, const JPH::Body& b, Vec3Arg point,
                      const PhysicsSettings& physics);

/// Sets its surface velocity, and asks the contact modifier. Returns false if that drops it.
bool apply_traits(const Simulation& simulation, Manifold& manifold, const BodyRecord& a, const BodyRecord& b);

/// The middle of its points that approach faster than a body's threshold, if one closes its gap within `seconds`.
std::optional<Vec3> impact_point(const Manifold& manifold, const BodyRecord& a, const BodyRecord& b, float seconds);

} // namespace sinew::substep
