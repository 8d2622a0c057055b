#include "exact_broad_phase.hpp"

#include "internals/unlocked_trees.hpp"
#include "local_array.hpp"
#include "moving_boxes.hpp"

#include <Jolt/Geometry/RayAABox.h>
#include <Jolt/Physics/Body/BodyPair.h>
#include <Jolt/Physics/Collision/AABoxCast.h>
#include <Jolt/Physics/Collision/CastResult.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>

namespace sinew::geometry {

// Jolt has no way to choose a system's broad phase. An explicit instantiation may name a private member
// ([temp.spec.general]), and this one defines a function that returns it.
JPH::BroadPhase*& broad_phase_of(JPH::PhysicsSystem& system);
template <JPH::BroadPhase* JPH::PhysicsSystem::* member>
struct BroadPhaseAccess {
    friend JPH::BroadPhase*& broad_phase_of(JPH::PhysicsSystem& system) { return system.*member; }
};
template struct BroadPhaseAccess<&JPH::PhysicsSystem::mBroadPhase>;

namespace {

using JPH::BodyID;
using TreeFilter = JPH::BroadPhaseLayerFilter;
using LayerFilter = JPH::ObjectLayerFilter;

/// Passes on the candidates that `accept` does.
template <class Collector, class Accept>
class Sieve final : public Collector {
public:
    Sieve(Collector& target, Accept accept) : Collector(target), target_(target), accept_(accept) {}

    void AddHit(const Collector::ResultType& found) override {
        if (!accept_(found)) return;
        target_.AddHit(found);
        this->ResetEarlyOutFraction(target_.GetEarlyOutFraction());
    }

private:
    Collector& target_;
    Accept accept_;
};

/// Jolt takes such a body to be on its way from its bounds while others are swept.
bool is_on_its_way(const JPH::Body& body) {
    return body.IsDynamic() && body.IsActive() &&
           body.GetMotionProperties()->GetMotionQuality() == JPH::EMotionQuality::LinearCast;
}

class ExactBroadPhase final : public JPH::BroadPhase {
public:
    ExactBroadPhase(JPH::BroadPhase* trees, const JPH::PhysicsSystem& system)
        : trees_(trees), unlocked_(static_cast<JPH::BroadPhaseQuadTree&>(*trees)), system_(system) {}

    void expect_sweeps(float dt) {
        dt_ = dt;
        knows_movers_ = false;
    }

    /// Only the sweeps of a step call this, from many threads. Their collector keeps the first of equal hits.
    void CastAABoxNoLock(const JPH::AABoxCast& cast, JPH::CastShapeBodyCollector& collector,
                         const TreeFilter& tree_filter, const LayerFilter& layer_filter) const override {
        struct Still final : JPH::CastShapeBodyCollector {
            Still(const ExactBroadPhase& phase, const JPH::AABoxCast& box) : owner(phase), path(box) {}
            void AddHit(const JPH::BroadPhaseCastResult& hit) override {
                const JPH::Body& body = owner.body(hit.mBodyID);
                const float when = entry(path, body);
                if (when < 1 && !is_on_its_way(body)) met.push_back({hit.mBodyID, std::max(when, 0.0F)});
            }
            const ExactBroadPhase& owner;
            const JPH::AABoxCast& path;
            LocalArray<JPH::BroadPhaseCastResult, 256> met;
        } still(*this, cast);
        trees_->CastAABoxNoLock(cast, still, tree_filter, layer_filter);
        auto& met = still.met;
        movers().find(moving_box(cast.mBox, cast.mDirection), [&](BodyID id, float when) {
            const JPH::Body& other = body(id);
            if (tree_filter.ShouldCollide(other.GetBroadPhaseLayer()) &&
                layer_filter.ShouldCollide(other.GetObjectLayer()))
                met.push_back({id, when});
        });
        std::ranges::sort(met, {}, [](const auto& hit) { return std::pair(hit.mFraction, hit.mBodyID.GetIndex()); });
        for (const JPH::BroadPhaseCastResult& hit : met) {
            if (hit.mFraction > collector.GetEarlyOutFraction()) return;
            collector.AddHit(hit);
        }
    }

    void FindCollidingPairs(BodyID* awake, int count, float margin,
                            const JPH::ObjectVsBroadPhaseLayerFilter& tree_rules,
                            const JPH::ObjectLayerPairFilter& layer_rules,
                            JPH::BodyPairCollector& collector) const override {
        // Jolt adds the margin to the one that woke first, and the other way round may round differently.
        Sieve mutual(collector, [&](const JPH::BodyPair& pair) {
            const JPH::Body& second = body(pair.mBodyB);
            if (second.IsStatic()) return true;
            JPH::AABox reach = second.GetWorldSpaceBounds();
            reach.ExpandBy(JPH::Vec3::sReplicate(margin));
            return reach.Overlaps(bounds(pair.mBodyA));
        });
        trees_->FindCollidingPairs(awake, count, margin, tree_rules, layer_rules, mutual);
    }

    void CollideAABox(const JPH::AABox& box, JPH::CollideShapeBodyCollector& collector, const TreeFilter& tree_filter,
                      const LayerFilter& layer_filter) const override {
        Sieve exact(collector, [&](BodyID id) { return bounds(id).Overlaps(box); });
        unlocked_.search(&JPH::QuadTree::CollideAABox, box, exact, tree_filter, layer_filter);
    }
    void CollidePoint(JPH::Vec3Arg point, JPH::CollideShapeBodyCollector& collector, const TreeFilter& tree_filter,
                      const LayerFilter& layer_filter) const override {
        Sieve exact(collector, [&](BodyID id) { return bounds(id).Contains(point); });
        unlocked_.search(&JPH::QuadTree::CollidePoint, point, exact, tree_filter, layer_filter);
    }
    void CollideSphere(JPH::Vec3Arg center, float radius, JPH::CollideShapeBodyCollector& collector,
                       const TreeFilter& tree_filter, const LayerFilter& layer_filter) const override {
        Sieve exact(collector, [&](BodyID id) { return bounds(id).GetSqDistanceTo(center) <= radius * radius; });
        trees_->CollideSphere(center, radius, exact, tree_filter, layer_filter);
    }
    void CastAABox(const JPH::AABoxCast& cast, JPH::CastShapeBodyCollector& collector, const TreeFilter& tree_filter,
                   const LayerFilter& layer_filter) const override {
        Sieve exact(collector, [&](const auto& hit) { return entry(cast, body(hit.mBodyID)) < 1; });
        trees_->CastAABoxNoLock(cast, exact, tree_filter, layer_filter);
    }
    void CastRay(const JPH::RayCast& ray, JPH::RayCastBodyCollector& collector, const TreeFilter& tree_filter,
                 const LayerFilter& layer_filter) const override {
        unlocked_.search(&JPH::QuadTree::CastRay, ray, collector, tree_filter, layer_filter);
    }

    // The rest is passed on as it is.
    void CollideOrientedBox(const JPH::OrientedBox& box, JPH::CollideShapeBodyCollector& collector,
                            const TreeFilter& tree_filter, const LayerFilter& layer_filter) const override {
        trees_->CollideOrientedBox(box, collector, tree_filter, layer_filter);
    }
    [[nodiscard]] JPH::AABox GetBounds() const override { return trees_->GetBounds(); }
    void Optimize() override { trees_->Optimize(); }
    void FrameSync() override { trees_->FrameSync(); }
    void LockModifications() override { trees_->LockModifications(); }
    void UnlockModifications() override { trees_->UnlockModifications(); }
    UpdateState UpdatePrepare() override { return trees_->UpdatePrepare(); }
    void UpdateFinalize(const UpdateState& state) override { trees_->UpdateFinalize(state); }
    AddState AddBodiesPrepare(BodyID* ids, int count) override { return trees_->AddBodiesPrepare(ids, count); }
    void AddBodiesFinalize(BodyID* ids, int count, AddState state) override {
        trees_->AddBodiesFinalize(ids, count, state);
    }
    void AddBodiesAbort(BodyID* ids, int count, AddState state) override { trees_->AddBodiesAbort(ids, count, state); }
    void RemoveBodies(BodyID* ids, int count) override { trees_->RemoveBodies(ids, count); }
    void NotifyBodiesAABBChanged(BodyID* ids, int count, bool lock) override {
        trees_->NotifyBodiesAABBChanged(ids, count, lock);
    }
    void NotifyBodiesLayerChanged(BodyID* ids, int count) override { trees_->NotifyBodiesLayerChanged(ids, count); }

private:
    [[nodiscard]] const JPH::Body& body(BodyID id) const {
        return *system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }
    [[nodiscard]] const JPH::AABox& bounds(BodyID id) const { return body(id).GetWorldSpaceBounds(); }

    /// The tree's own test, on the body's own bounds: the share of the cast at which it gets there, or FLT_MAX.
    static float entry(const JPH::AABoxCast& cast, const JPH::Body& body) {
        JPH::AABox reach = body.GetWorldSpaceBounds();
        reach.ExpandBy(cast.mBox.GetExtent());
        return JPH::RayAABox(cast.mBox.GetCenter(), JPH::RayInvDirection(cast.mDirection), reach.mMin, reach.mMax);
    }

    /// Built by a step's first sweep, when the velocities are known.
    const MovingBoxTree& movers() const {
        if (knows_movers_) return movers_;
        const std::scoped_lock lock(mutex_);
        if (knows_movers_) return movers_;
        movers_.clear();
        for (const BodyID id : std::span(system_.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody),
                                         system_.GetNumActiveBodies(JPH::EBodyType::RigidBody))) {
            const JPH::Body& mover = body(id);
            if (!is_on_its_way(mover)) continue;
            const MovingBox box = moving_box(mover.GetWorldSpaceBounds(), mover.GetLinearVelocity() * dt_);
            // A body that is no longer finite would spoil the bounds of the others.
            if (!box.end.GetCenter().IsNaN()) movers_.add(id, box);
        }
        movers_.build();
        knows_movers_ = true;
        return movers_;
    }

    std::unique_ptr<JPH::BroadPhase> trees_;
    UnlockedTrees unlocked_;
    const JPH::PhysicsSystem& system_;
    float dt_ = 0;
    mutable std::mutex mutex_;
    mutable std::atomic<bool> knows_movers_ = false;
    mutable MovingBoxTree movers_;
};

} // namespace

void make_broad_phase_exact(JPH::PhysicsSystem& system) {
    // The system deletes the layer, and that the trees. Its body interfaces go on changing the trees directly.
    JPH::BroadPhase*& phase = broad_phase_of(system);
    phase = new ExactBroadPhase(phase, system);
    const_cast<JPH::NarrowPhaseQuery&>(system.GetNarrowPhaseQueryNoLock())
        .Init(const_cast<JPH::BodyLockInterfaceNoLock&>(system.GetBodyLockInterfaceNoLock()), *phase);
}

void note_new_bounds(JPH::PhysicsSystem& system, std::span<JPH::BodyID> ids) {
    if (!ids.empty()) broad_phase_of(system)->NotifyBodiesAABBChanged(ids.data(), static_cast<int>(ids.size()), true);
}

void expect_sweeps(JPH::PhysicsSystem& system, float dt) {
    static_cast<ExactBroadPhase*>(broad_phase_of(system))->expect_sweeps(dt);
}

} // namespace sinew::geometry
