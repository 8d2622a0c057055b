#include "trigger_sweep.hpp"

#include "collision/body_pairs.hpp"

#include <Jolt/Physics/Collision/ShapeCast.h>

namespace sinew::jolt {
namespace {

/// Reports the hits of one body's shape on others, where either of the two is a trigger.
template <class Collector>
class TriggerHits final : public Collector, public JPH::BodyFilter {
public:
    static constexpr bool is_sweep = std::is_same_v<Collector, JPH::CastShapeCollector>;

    TriggerHits(Solver& solver, const BodyRecord& probe, JPH::RVec3Arg base, JPH::Vec3Arg velocity)
        : solver_(solver), probe_(probe), base_(base), velocity_(velocity) {}

    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        if (!(body.IsSensor() || probe_.body->IsSensor()) || &body == probe_.body) return false;
        if (!solver_.may_collide(*probe_.body, body)) return false;
        // What a sweep has stopped in, and whatever moves, is left for a step to find.
        return is_sweep ? !shapes_touch(probe_, solver_.bodies.of(body), 0) : !body.IsActive();
    }

    void AddHit(const Collector::ResultType& hit) override {
        if constexpr (is_sweep) {
            if (hit.mFraction <= 0) return;
        }
        const BodyRecord& other = solver_.bodies.records[hit.mBodyID2.GetIndex()];
        if (!filters_allow(probe_, hit.mSubShapeID1, other, hit.mSubShapeID2)) return;
        const bool probe_first = index_of(*probe_.body) < index_of(*other.body);
        const float sign = probe_first ? 1 : -1;
        const std::uint32_t on_probe = probe_.surface(hit.mSubShapeID1);
        const std::uint32_t on_other = other.surface(hit.mSubShapeID2);
        solver_.contacts.found.add(
            {make_pair(index_of(*probe_.body), index_of(*other.body)),
             is_sweep ? backend::ContactKind::Passed : backend::ContactKind::Lasting, probe_first ? on_probe : on_other,
             probe_first ? on_other : on_probe,
             with_pieces(probe_.piece(hit.mSubShapeID1), other.piece(hit.mSubShapeID2), probe_first,
                         {.point = to_glm(base_ + (hit.mContactPointOn1 + hit.mContactPointOn2) / 2),
                          .normal = to_glm(hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY()) * sign),
                          .depth = is_sweep ? 0 : hit.mPenetrationDepth,
                          .relative_velocity = to_glm((other.body->GetLinearVelocity() - velocity_) * sign)})});
    }

private:
    Solver& solver_;
    const BodyRecord& probe_;
    JPH::RVec3 base_;
    JPH::Vec3 velocity_;
};

} // namespace

void TriggerSweep::before_step(const Solver& solver) {
    waypoints_.clear();
    for (const JPH::BodyID id : solver.awake_bodies()) {
        const BodyRecord& record = solver.bodies.records[id.GetIndex()];
        if (record.continuous) waypoints_.push_back({record.body, record.body->GetCenterOfMassPosition()});
    }
    movers_ = waypoints_.size();
}

void TriggerSweep::note_waypoints() {
    for (std::size_t i = 0; i < movers_; ++i) {
        const JPH::Body* body = waypoints_[i].body;
        waypoints_.push_back({body, body->GetCenterOfMassPosition()});
    }
}

void TriggerSweep::after_step(Solver& solver, float collision_step_seconds, std::span<const std::uint32_t> lost) {
    for (std::size_t i = 0; i < waypoints_.size(); ++i) {
        const JPH::Body& body = *waypoints_[i].body;
        if (std::ranges::binary_search(lost, index_of(body))) continue;
        const JPH::RVec3 start = waypoints_[i].center;
        const bool is_last = i + movers_ >= waypoints_.size();
        const JPH::Vec3 travel((is_last ? body.GetCenterOfMassPosition() : waypoints_[i + movers_].center) - start);
        // A move within its own inner radius cannot pass over anything.
        if (travel.LengthSq() <= JPH::Square(body.GetShape()->GetInnerRadius()) + 1e-8F) continue;
        const JPH::RShapeCast cast(body.GetShape(), JPH::Vec3::sOne(),
                                   JPH::RMat44::sRotationTranslation(body.GetRotation(), start), travel);
        TriggerHits<JPH::CastShapeCollector> hits(solver, solver.bodies.of(body), start,
                                                  travel / collision_step_seconds);
        solver.system().GetNarrowPhaseQueryNoLock().CastShape(cast, {}, start, hits, {}, {}, hits);
    }
}

void find_still_overlaps(Solver& solver) {
    const JPH::BroadPhaseLayerFilter any_tree;
    const JPH::SpecifiedBroadPhaseLayerFilter movable_only(moving_tree);
    for (const std::uint32_t index : solver.rechecked()) {
        const BodyRecord& record = solver.bodies.records[index];
        if (record.shape == nullptr || record.body->IsActive() || solver.was_simulated(index)) continue;
        const JPH::Body& body = *record.body;
        const JPH::RVec3 base = body.GetCenterOfMassPosition();
        TriggerHits<JPH::CollideShapeCollector> hits(solver, record, base, JPH::Vec3::sZero());
        solver.system().GetNarrowPhaseQueryNoLock().CollideShape(body.GetShape(), JPH::Vec3::sOne(),
                                                                 body.GetCenterOfMassTransform(), {}, base, hits,
                                                                 body.IsStatic() ? movable_only : any_tree, {}, hits);
    }
}

} // namespace sinew::jolt
