#include "trigger_sweep.hpp"

#include "bodies.hpp"

#include <Jolt/Physics/Collision/ShapeCast.h>

namespace sinew::jolt {
namespace {

class Crossings final : public JPH::CastShapeCollector, public JPH::BodyFilter {
public:
    Crossings(Solver& solver, const BodyRecord& mover, JPH::RVec3Arg base, JPH::Vec3Arg velocity)
        : solver_(solver), mover_(mover), base_(base), velocity_(velocity) {}

    /// A trigger that the body has stopped in is left for the next step to find.
    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        return body.IsSensor() && &body != mover_.body && solver_.may_collide(*mover_.body, body) &&
               !shapes_touch(mover_, solver_.bodies.of(body), 0);
    }

    void AddHit(const JPH::ShapeCastResult& hit) override {
        const BodyRecord& trigger = solver_.bodies.records[hit.mBodyID2.GetIndex()];
        if (hit.mFraction <= 0 || !filters_allow(mover_, hit.mSubShapeID1, trigger, hit.mSubShapeID2)) return;
        const bool mover_first = index_of(*mover_.body) < index_of(*trigger.body);
        const float sign = mover_first ? 1 : -1;
        const std::uint32_t on_mover = mover_.surface(hit.mSubShapeID1);
        const std::uint32_t on_trigger = trigger.surface(hit.mSubShapeID2);
        solver_.contacts.found.add(
            {make_pair(index_of(*mover_.body), index_of(*trigger.body)),
             backend::ContactKind::Passed,
             mover_first ? on_mover : on_trigger,
             mover_first ? on_trigger : on_mover,
             {.point = to_glm(base_ + hit.mContactPointOn2),
              .normal = to_glm(hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY()) * sign),
              .relative_velocity = to_glm((trigger.body->GetLinearVelocity() - velocity_) * sign)}});
    }

private:
    Solver& solver_;
    const BodyRecord& mover_;
    JPH::RVec3 base_;
    JPH::Vec3 velocity_;
};

} // namespace

void TriggerSweep::before_step(Solver& solver) {
    starts_.clear();
    for (const JPH::BodyID id : solver.awake_bodies()) {
        const BodyRecord& record = solver.bodies.records[id.GetIndex()];
        if (record.continuous) starts_.push_back({id.GetIndex(), record.body->GetCenterOfMassPosition()});
    }
}

void TriggerSweep::after_step(Solver& solver, float dt) {
    for (const Start& start : starts_) {
        const BodyRecord& mover = solver.bodies.records[start.index];
        const JPH::Body& body = *mover.body;
        const JPH::Vec3 travel(body.GetCenterOfMassPosition() - start.center);
        if (travel.LengthSq() <= JPH::Square(body.GetShape()->GetInnerRadius()) + 1e-8F) continue;
        const JPH::RShapeCast cast(body.GetShape(), JPH::Vec3::sOne(),
                                   JPH::RMat44::sRotationTranslation(body.GetRotation(), start.center), travel);
        Crossings crossings(solver, mover, start.center, travel / dt);
        solver.system().GetNarrowPhaseQueryNoLock().CastShape(cast, {}, start.center, crossings, {}, {}, crossings);
    }
}

} // namespace sinew::jolt
