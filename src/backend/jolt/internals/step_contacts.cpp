#include "step_contacts.hpp"

#include "internals/private_members.hpp"

#include <algorithm>

namespace sinew::geometry {
SINEW_PRIVATE_MEMBER(contacts_of, JPH::PhysicsSystem, mContactManager)
SINEW_PRIVATE_MEMBER(last_update_seconds, JPH::PhysicsSystem, mPreviousStepDeltaTime)
SINEW_PRIVATE_MEMBER(islands_of, JPH::PhysicsSystem, mIslandBuilder)
SINEW_PRIVATE_MEMBER(contact_caches, JPH::ContactConstraintManager, mCache)
SINEW_PRIVATE_MEMBER(written_cache, JPH::ContactConstraintManager, mCacheWriteIdx)
SINEW_PRIVATE_MEMBER(contact_constraints, JPH::ContactConstraintManager, mConstraints)
SINEW_PRIVATE_MEMBER(constraint_links, JPH::IslandBuilder, mConstraintLinks)
SINEW_PRIVATE_MEMBER(constraint_link_count, JPH::IslandBuilder, mNumConstraints)
} // namespace sinew::geometry

namespace sinew::jolt {

using namespace geometry;

namespace {

/// What the last update cached of the pair, or null. Its first body is the one with the lower id.
const auto* cached_pair(JPH::PhysicsSystem& system, const JPH::Body& a, const JPH::Body& b) {
    JPH::ContactConstraintManager& manager = contacts_of(system);
    const JPH::BodyPair key(std::min(a.GetID(), b.GetID()), std::max(a.GetID(), b.GetID()));
    const auto* entry = contact_caches(manager)[written_cache(manager) ^ 1].Find(key, key.GetHash());
    return entry == nullptr ? nullptr : &entry->GetValue();
}

/// Calls visit(the normal in the second body's frame, point) for each point of such a pair.
void for_each_cached_point(JPH::PhysicsSystem& system, const auto& pair, const auto& visit) {
    constexpr std::uint32_t no_manifold = ~0U;
    JPH::ContactConstraintManager& manager = contacts_of(system);
    const auto& cache = contact_caches(manager)[written_cache(manager) ^ 1];
    for (std::uint32_t handle = pair.mFirstCachedManifold; handle != no_manifold;) {
        const auto& manifold = cache.FromHandle(handle)->GetValue();
        for (const auto& point : std::span(&manifold.mContactPoints[0], manifold.mNumContactPoints))
            visit(JPH::Vec3(manifold.mContactNormal), point);
        handle = manifold.mNextWithSameBodyPair;
    }
}

} // namespace

std::optional<float> last_contact_depth(JPH::PhysicsSystem& system, const JPH::Body& a, const JPH::Body& b) {
    const auto* pair = cached_pair(system, a, b);
    if (pair == nullptr) return {};
    // Where the second body was, in the frame of the first.
    const JPH::Vec3 shift(pair->mDeltaPosition);
    const JPH::Quat turn = JPH::Quat::sLoadFloat3Unsafe(pair->mDeltaRotation);
    std::optional<float> deepest;
    for_each_cached_point(system, *pair, [&](JPH::Vec3Arg normal, const auto& point) {
        const float depth =
            (JPH::Vec3(point.mPosition1) - shift - turn * JPH::Vec3(point.mPosition2)).Dot(turn * normal);
        deepest = std::max(deepest.value_or(depth), depth);
    });
    return deepest;
}

std::optional<JPH::Vec3> last_contact_force(JPH::PhysicsSystem& system, const JPH::Body& a, const JPH::Body& b) {
    const auto* pair = cached_pair(system, a, b);
    if (pair == nullptr) return {};
    const bool b_is_second = a.GetID() < b.GetID();
    // A static body has not turned since, so where there is one the normal is the solver's.
    const JPH::Body& first = b_is_second ? a : b;
    const JPH::Quat frame = first.IsStatic() ? first.GetRotation() * JPH::Quat::sLoadFloat3Unsafe(pair->mDeltaRotation)
                                             : (b_is_second ? b : a).GetRotation();
    // Jolt keeps a point's impulses along the normal, and along the two tangents that it makes from that.
    JPH::StaticArray<std::array<float, 3>, 128> impulses;
    for_each_cached_point(system, *pair, [&](JPH::Vec3Arg own_normal, const auto& point) {
        const JPH::Vec3 normal = (frame * own_normal).Normalized();
        const JPH::Vec3 tangent = normal.GetNormalizedPerpendicular();
        const JPH::Vec3 impulse = normal * point.mNonPenetrationLambda + tangent * point.mFrictionLambda[0] +
                                  normal.Cross(tangent) * point.mFrictionLambda[1];
        if (impulses.size() < impulses.capacity()) impulses.push_back({impulse.GetX(), impulse.GetY(), impulse.GetZ()});
    });
    if (impulses.empty() || !(last_update_seconds(system) > 0)) return {};
    // A restore changes the order of the manifolds, and a sum of floats depends on its order.
    std::ranges::sort(impulses);
    JPH::Vec3 sum = JPH::Vec3::sZero();
    for (const auto& [x, y, z] : impulses) sum += JPH::Vec3(x, y, z);
    return (b_is_second ? sum : -sum) / last_update_seconds(system);
}

std::uint32_t solver_contact_count(JPH::PhysicsSystem& system) {
    return contacts_of(system).GetNumConstraints();
}

std::uint64_t solver_contact_key(JPH::PhysicsSystem& system, std::uint32_t number) {
    return contact_constraints(contacts_of(system))[number].mSortKey;
}

SolverContact solver_contact(JPH::PhysicsSystem& system, std::uint32_t number) {
    const auto& constraint = contact_constraints(contacts_of(system))[number];
    const auto& first = *constraint.mContactPoints[0].mContactPoint;
    SolverContact contact;
    contact.bodies = {constraint.mBody1, constraint.mBody2};
    contact.inverse_inertia_scales = {constraint.mInvInertiaScale1, constraint.mInvInertiaScale2};
    contact.levers = {JPH::Vec3(first.mPosition1), JPH::Vec3(first.mPosition2)};
    contact.normal = constraint.GetWorldSpaceNormal();
    for (const auto& point : constraint.mContactPoints) contact.supports.push_back(&point.mNonPenetrationConstraint);
    return contact;
}

void LateConstraints::add_to_islands(JPH::PhysicsSystem& system, StepScratch& scratch,
                                     std::span<JPH::TwoBodyConstraint* const> constraints) {
    if (constraints.empty() || scratch.context() == nullptr) return;
    JPH::IslandBuilder& islands = islands_of(system);
    std::uint32_t*& links = constraint_links(islands);
    const std::span joints = scratch.active_constraints();
    all_.assign(joints.begin(), joints.end());
    all_.insert(all_.end(), constraints.begin(), constraints.end());
    links_.assign(links, links + joints.size());
    links_.resize(all_.size());

    scratch.lend(links_.data(), links, joints.size() * sizeof(std::uint32_t));
    links = links_.data();
    constraint_link_count(islands) = static_cast<std::uint32_t>(all_.size());
    auto number = static_cast<std::uint32_t>(joints.size());
    for (const JPH::TwoBodyConstraint* constraint : constraints) {
        islands.LinkConstraint(number++, constraint->GetBody1()->GetIndexInActiveBodiesInternal(),
                               constraint->GetBody2()->GetIndexInActiveBodiesInternal());
    }
    waits_ = true;
}

void LateConstraints::hand_to_solver(StepScratch& scratch) {
    if (!std::exchange(waits_, false)) return;
    JPH::Constraint**& active = scratch.context()->mActiveConstraints;
    scratch.lend(static_cast<void*>(all_.data()), static_cast<void*>(active), std::nullopt);
    active = all_.data();
}

} // namespace sinew::jolt
