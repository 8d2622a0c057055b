#include "contact_listener.hpp"

#include "collision/collision_rules.hpp"
#include "collision/contact_rules.hpp"
#include "internals/relied_on.hpp"
#include "materials/material_combining.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>

#include <algorithm>

namespace sinew::jolt {
namespace {

using JPH::Vec3;

/// The mean of the contact points on both bodies.
JPH::RVec3 middle_of(const JPH::ContactManifold& manifold) {
    Vec3 sum = Vec3::sZero();
    for (JPH::uint i = 0; i < manifold.mRelativeContactPointsOn1.size(); ++i) {
        sum += manifold.mRelativeContactPointsOn1[i] + manifold.mRelativeContactPointsOn2[i];
    }
    return manifold.mBaseOffset + sum / static_cast<float>(2 * manifold.mRelativeContactPointsOn1.size());
}

/// Undoes Jolt's damping, which is v *= 1 - damping * dt.
Vec3 undamped(JPH::Vec3Arg velocity, float damping, float dt) {
    return damping > 0 && damping * dt < 1 ? velocity / (1 - damping * dt) : velocity;
}

/// Where the solver acts on the first point. Unlike the middle, it also slides when a body spins on the spot.
JPH::RVec3 corner_of(const JPH::ContactManifold& manifold) {
    return manifold.mBaseOffset + (manifold.mRelativeContactPointsOn1[0] + manifold.mRelativeContactPointsOn2[0]) / 2;
}

/// Of the second body's surface less that of the first's, along the contact.
Vec3 surface_velocity(const JPH::Body& first, const JPH::ContactSettings& settings, JPH::RVec3Arg point,
                      JPH::Vec3Arg normal) {
    const Vec3 whole = settings.mRelativeLinearSurfaceVelocity +
                       settings.mRelativeAngularSurfaceVelocity.Cross(Vec3(point - first.GetCenterOfMassPosition()));
    return whole - normal * whole.Dot(normal);
}

bool is_forced(const JPH::Body& body) {
    return body.IsDynamic() && body.GetAccumulatedForce() != Vec3::sZero();
}

/// For a flag that several threads may set at once.
void raise_flag(bool& flag) {
    const std::atomic_ref shared(flag);
    // Most are set already, and a write would take the cache line from the other threads.
    if (!shared.load(std::memory_order_relaxed)) shared.store(true, std::memory_order_relaxed);
}

/// Spares a call in the commonest case, in which every mode but one changes nothing.
float combined(float a, CombineMode a_mode, float b, CombineMode b_mode) {
    return a == b && std::min(a_mode, b_mode) != CombineMode::Multiply ? a : combine(a, a_mode, b, b_mode);
}

} // namespace

void ContactListener::begin_step(JPH::PhysicsSystem& system, float collision_step_seconds) {
    system_ = &system;
    sub_step_ = collision_step_seconds;
    // The solver's iterations leave a stack with a share of one step's fall as false slip, most of all on first
    // contact and on waking. Dynamic friction would turn that into a slide that never stops.
    constexpr float unsolved_share = 0.3F;
    const PhysicsSettings& physics = config_.physics;
    stacked_slip_speed_ = physics.slip_speed + unsolved_share * to_jolt(physics.gravity).Length() * sub_step_;
}

JPH::ValidateResult ContactListener::OnContactValidate(const JPH::Body& a, const JPH::Body& b, JPH::RVec3Arg base,
                                                       const JPH::CollideShapeResult& hit) {
    using enum JPH::ValidateResult;
    const BodyRecord& first = bodies_.of(a);
    const BodyRecord& second = bodies_.of(b);
    const bool one_way = is_one_way(first) || is_one_way(second);
    if (one_way && !one_way_allows(first, second, base, hit)) return RejectContact;
    if (!one_way && !first.has_surface_data && !second.has_surface_data) return AcceptAllContactsForThisBodyPair;
    return filters_allow(first, hit.mSubShapeID1, second, hit.mSubShapeID2) ? AcceptContact : RejectContact;
}

void ContactListener::OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                                     JPH::ContactSettings& settings) {
    if (!a.IsStatic() && !b.IsStatic() && !settings.mIsSensor) join_islands(bodies_.of(a), bodies_.of(b));
    respond(a, b, manifold, settings, true);
}

/// A skidding stack that runs into other bodies must not pass its extra iterations on to what may be a large heap.
void ContactListener::join_islands(const BodyRecord& a, const BodyRecord& b) {
    if (a.skidder == b.skidder) return;
    const std::scoped_lock lock(skidder_mutex_);
    for (const std::uint32_t skidder : {a.skidder, b.skidder}) {
        if (skidder != BodyRecord::no_skidder) bodies_.records[skidder].set_iterations(0);
    }
}

void ContactListener::OnContactPersisted(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                                         JPH::ContactSettings& settings) {
    respond(a, b, manifold, settings, false);
}

void ContactListener::OnContactRemoved(const JPH::SubShapeIDPair& pair) {
    lost.add(make_pair(pair.GetBody1ID().GetIndex(), pair.GetBody2ID().GetIndex()));
}

/// Sets the contact's Coulomb friction and restitution, and reports it if the world needs to hear of it.
void ContactListener::respond(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                              JPH::ContactSettings& settings, bool is_new) {
    const BodyRecord& first = bodies_.of(a);
    const BodyRecord& second = bodies_.of(b);
    const bool has_traits = first.has_traits || second.has_traits;
    if (!settings.mIsSensor) {
        const Material& on_a = first.material_of(first.surface(manifold.mSubShapeID1));
        const Material& on_b = second.material_of(second.surface(manifold.mSubShapeID2));
        settings.mCombinedRestitution =
            combined(on_a.restitution, on_a.restitution_combine, on_b.restitution, on_b.restitution_combine);
        if (has_traits) [[unlikely]] {
            if (!respond_with_traits(first, second, manifold, middle_of(manifold), settings)) return;
        } else {
            const auto friction =
                is_slipping(first, second, manifold) ? &Material::dynamic_friction : &Material::static_friction;
            settings.mCombinedFriction = std::min(
                combined(on_a.*friction, on_a.friction_combine, on_b.*friction, on_b.friction_combine), most_friction);
        }
        if (on_a.rolling_friction + on_b.rolling_friction + on_a.spinning_friction + on_b.spinning_friction > 0) {
            rolling.add(
                {JPH::SubShapeIDPair(a.GetID(), manifold.mSubShapeID1, b.GetID(), manifold.mSubShapeID2).GetHash(),
                 std::max(on_a.rolling_friction, on_b.rolling_friction),
                 std::max(on_a.spinning_friction, on_b.spinning_friction),
                 to_glm(settings.mRelativeAngularSurfaceVelocity)});
        }
        // Jolt takes the speed that a force has just added for an impact, so a loaded body would hop on the spot.
        if (is_forced(a) || is_forced(b)) {
            const JPH::RVec3 middle = middle_of(manifold);
            const Vec3 closing = velocity_before_forces(a, middle) - velocity_before_forces(b, middle);
            if (closing.Dot(manifold.mWorldSpaceNormal) < config_.physics.min_bounce_speed)
                settings.mCombinedRestitution = 0;
        }
        if (has_traits) look_for_impact(first, second, manifold, settings);
    }

    const bool swept = first.continuous || second.continuous;
    // A contact that the modifier dropped in the last step is not new to Jolt.
    const bool may_be_new = is_new || (has_traits && (modifies_contacts(first) || modifies_contacts(second)));
    if (may_be_new || swept || first.changed || second.changed || first.persist_events || second.persist_events ||
        config_.persist_events) {
        found.add(describe(first, second, manifold, settings, middle_of(manifold)));
    }
}

backend::FoundContact ContactListener::describe(const BodyRecord& first, const BodyRecord& second,
                                                const JPH::ContactManifold& manifold,
                                                const JPH::ContactSettings& settings, JPH::RVec3Arg point) const {
    const JPH::Body& a = *first.body;
    const JPH::Body& b = *second.body;
    const std::uint32_t surface_a = first.surface(manifold.mSubShapeID1);
    const std::uint32_t surface_b = second.surface(manifold.mSubShapeID2);
    const bool swept = first.continuous || second.continuous;
    const Vec3 normal = manifold.mWorldSpaceNormal;
    Vec3 velocity = velocity_before_forces(b, point) - velocity_before_forces(a, point);
    if (first.has_traits || second.has_traits) velocity += surface_velocity(a, settings, point, normal);
    // The solver has yet to run, so the impulse is an estimate, by Newton's law of restitution for the two bodies
    // alone: (1 + e) * approach / inverse effective mass.
    const float approach = std::max(0.0F, -velocity.Dot(normal));
    const float bounce = approach > config_.physics.min_bounce_speed ? settings.mCombinedRestitution : 0;
    const float inverse_mass = settings.mIsSensor ? 0
                                                  : settings.mInvMassScale1 * inverse_mass_at(a, point, normal) +
                                                        settings.mInvMassScale2 * inverse_mass_at(b, point, normal);
    // Jolt orders the two by BodyID, whose high bits are not the index.
    const bool in_order = index_of(a) < index_of(b);
    const float sign = in_order ? 1 : -1;
    return {make_pair(index_of(a), index_of(b)), swept ? backend::ContactKind::Swept : backend::ContactKind::Lasting,
            in_order ? surface_a : surface_b, in_order ? surface_b : surface_a,
            with_pieces(first.piece(manifold.mSubShapeID1), second.piece(manifold.mSubShapeID2), in_order,
                        {.point = to_glm(point),
                         .normal = to_glm(normal * sign),
                         .depth = manifold.mPenetrationDepth,
                         .relative_velocity = to_glm(velocity * sign),
                         .impulse = inverse_mass > 0 ? (1 + bounce) * approach / inverse_mass : 0})};
}

/// Whether the contact is sliding. It also notes which bodies are in stacks, and which of those skid.
bool ContactListener::is_slipping(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold,
                                  const JPH::ContactSettings* running) {
    raise_flag(a.has_contact);
    raise_flag(b.has_contact);
    if (a.body->IsDynamic() && b.body->IsDynamic()) {
        raise_flag(a.touches_dynamic);
        raise_flag(b.touches_dynamic);
    }
    const float slip = slip_squared(a, b, manifold, running);
    if (slip <= JPH::Square(config_.physics.slip_speed)) return false;
    const BodyRecord& loaded = a.stacked && a.body->IsDynamic() ? a : b;
    if (!loaded.stacked || !loaded.body->IsDynamic()) return true;
    const bool lies_flat = manifold.mRelativeContactPointsOn1.size() > 2;
    if (lies_flat && slip * JPH::Square(sub_step_) > JPH::Square(skid_distance)) skidding.add(index_of(*loaded.body));
    return slip > JPH::Square(stacked_slip_speed_);
}

/// The speed at which the surfaces slid at the end of the last step. What has been added to the velocities since is
/// what static friction gets its chance to hold against.
float ContactListener::slip_squared(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold,
                                    const JPH::ContactSettings* running) const {
    const JPH::RVec3 point = corner_of(manifold);
    const Vec3 normal = manifold.mWorldSpaceNormal;
    Vec3 slip = (velocity_before_forces(*b.body, point) - velocity_before_forces(*a.body, point)).Cross(normal);
    if (running != nullptr) slip += surface_velocity(*a.body, *running, point, normal).Cross(normal);
    if (a.steered || b.steered) {
        // A platform gains a whole tick's speed at once, and its load may take all the collision steps to match it.
        const Vec3 gain = (steering(*b.body, point) - steering(*a.body, point)).Cross(normal);
        if (gain.LengthSq() > 0) slip -= gain * std::clamp(slip.Dot(gain) / gain.LengthSq(), 0.0F, 1.0F);
    }
    return slip.LengthSq();
}

/// Jolt applies gravity, forces and damping before it looks for contacts; this takes them out again.
Vec3 ContactListener::velocity_before_forces(const JPH::Body& body, JPH::RVec3Arg point) const {
    if (body.IsStatic()) return Vec3::sZero();
    const JPH::MotionProperties& motion = *body.GetMotionProperties();
    Vec3 linear = motion.GetLinearVelocity();
    Vec3 angular = motion.GetAngularVelocity();
    // A body that is asleep, or has just been woken by a contact, is exactly still and has had nothing applied.
    if (body.IsDynamic() && linear != Vec3::sZero()) {
        const Vec3 acceleration = to_jolt(config_.physics.gravity) * motion.GetGravityFactor() +
                                  motion.GetAccumulatedForce() * motion.GetInverseMass();
        linear =
            undamped(linear, motion.GetLinearDamping(), sub_step_) - motion.LockTranslation(acceleration) * sub_step_;
    }
    if (body.IsDynamic()) angular = undamped(angular, motion.GetAngularDamping(), sub_step_);
    if (body.IsDynamic() && motion.GetAccumulatedTorque() != Vec3::sZero()) {
        angular -= motion.MultiplyWorldSpaceInverseInertiaByVector(body.GetRotation(), motion.GetAccumulatedTorque()) *
                   sub_step_;
    }
    return linear + angular.Cross(Vec3(point - body.GetCenterOfMassPosition()));
}

/// By how much a kinematic body's velocity at the point has been changed since the last step.
Vec3 ContactListener::steering(const JPH::Body& body, JPH::RVec3Arg point) const {
    if (!bodies_.of(body).steered) return Vec3::sZero();
    const auto& earlier =
        std::ranges::lower_bound(bodies_.earlier_velocities, index_of(body), {}, [](const auto& entry) {
            return entry.first;
        })->second;
    const Vec3 lever(point - body.GetCenterOfMassPosition());
    return body.GetPointVelocityCOM(lever) - to_jolt(earlier.linear) - to_jolt(earlier.angular).Cross(lever);
}

} // namespace sinew::jolt
