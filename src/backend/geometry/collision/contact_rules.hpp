#pragma once

#include "bodies/one_way.hpp"
#include "collider.hpp"

#include <sinew/backend.hpp>

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/ContactListener.h>

#include <algorithm>
#include <optional>

// What a body's ContactTraits mean for one contact, whatever solves it.

namespace sinew::geometry {

/// m/s. What leaves a one-way surface faster is on its way through, and should begin no contact.
inline constexpr float passing_speed = 0.1F;

inline bool is_one_way(const Collider& collider) {
    return collider.has_traits && collider.traits().is_one_way();
}

inline bool modifies_contacts(const Collider& collider) {
    return collider.has_traits && collider.traits().modify_contacts;
}

/// m/s, and infinity if neither asks for impacts.
inline float impact_threshold(const Collider& a, const Collider& b) {
    return std::min(a.has_traits ? a.traits().impact_threshold : infinity,
                    b.has_traits ? b.traits().impact_threshold : infinity);
}

/// Whether a hit between two bodies, of which one or both are one-way, is solid. It is if it is on the solid side, and
/// was no deeper a step ago than the pair could then rest. So what has come from below is never lifted out.
/// `held_depth` is that of the pair's deepest solid contact in the last step, if it had one.
inline bool one_way_holds(const Collider& a, const Collider& b, JPH::RVec3Arg base, const JPH::CollideShapeResult& hit,
                          std::optional<float> held_depth, const PhysicsSettings& physics, float dt) {
    const JPH::Vec3 normal = hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero());
    if (is_one_way(a) && a.one_way().Dot(normal) < one_way_cosine) return false;
    if (is_one_way(b) && -b.one_way().Dot(normal) < one_way_cosine) return false;
    const JPH::RVec3 point = base + hit.mContactPointOn2;
    const float approach = std::max((a.body->GetPointVelocity(point) - b.body->GetPointVelocity(point)).Dot(normal),
                                    (a.body->GetLinearVelocity() - b.body->GetLinearVelocity()).Dot(normal));
    if (!held_depth && approach < -passing_speed) return false;
    const float resting_depth = std::max(held_depth.value_or(0), physics.penetration_slop) + physics.contact_margin;
    return hit.mPenetrationDepth <= resting_depth + std::max(approach, 0.0F) * dt;
}

/// The same response with a and b exchanged.
inline ContactResponse mirrored(ContactResponse response) {
    // Subtracting keeps zeros positive.
    response.surface_velocity = glm::vec3(0) - response.surface_velocity;
    response.surface_angular_velocity = glm::vec3(0) - response.surface_angular_velocity;
    std::swap(response.inverse_mass_scale_a, response.inverse_mass_scale_b);
    return response;
}

/// The middle of the points that approach faster than the threshold, if one of them closes its gap in this step. Each
/// point counts by itself, as the middle of a box that tips over may hardly move. `approach_at` gives m/s at a point.
template <class Approach>
std::optional<JPH::RVec3> impact_point(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                                       float threshold, float dt, const Approach& approach_at) {
    const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
    JPH::Vec3 sum = JPH::Vec3::sZero();
    float count = 0;
    bool closes = false;
    for (JPH::uint i = 0; i < manifold.mRelativeContactPointsOn1.size(); ++i) {
        const JPH::Vec3 on_a = manifold.mRelativeContactPointsOn1[i];
        const JPH::Vec3 on_b = manifold.mRelativeContactPointsOn2[i];
        const JPH::RVec3 point = manifold.mBaseOffset + (on_a + on_b) / 2;
        if (!(approach_at(point) > threshold)) continue;
        sum += (on_a + on_b) / 2;
        ++count;
        // With this step's forces, as the solver will judge it.
        closes |= (on_b - on_a).Dot(normal) <= (a.GetPointVelocity(point) - b.GetPointVelocity(point)).Dot(normal) * dt;
    }
    if (!closes) return {};
    return manifold.mBaseOffset + sum / count;
}

} // namespace sinew::geometry
