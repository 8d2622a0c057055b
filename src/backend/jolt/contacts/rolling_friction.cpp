#include "rolling_friction.hpp"

#include "stepping/solver.hpp"

#include <algorithm>

namespace sinew::jolt {
namespace {

/// Above every joint's, which is its index. So the torque is solved just before the contacts that answer it.
constexpr std::uint32_t first_rolling_priority = 1U << 31;
/// m/s, under which a body is not rolling.
constexpr float least_rolling_speed = 1e-4F;

struct RollingSettings final : JPH::TwoBodyConstraintSettings {
    JPH::TwoBodyConstraint* Create(JPH::Body& /*a*/, JPH::Body& /*b*/) const override { return nullptr; }
};

std::size_t rolling_side(const std::array<JPH::Body*, 2>& bodies) {
    if (!bodies[0]->IsDynamic() || !bodies[1]->IsDynamic()) return bodies[0]->IsDynamic() ? 0 : 1;
    const auto size = [](const JPH::Body* body) { return body->GetShape()->GetLocalBounds().GetExtent().LengthSq(); };
    return size(bodies[1]) < size(bodies[0]) ? 1 : 0;
}

float inverse_or_zero(float value) {
    return value > FLT_MIN ? 1 / value : 0;
}

} // namespace

RollingConstraint::RollingConstraint(const SolverContact& contact, const RollingContact& friction)
    : TwoBodyConstraint(*contact.bodies[0], *contact.bodies[1], RollingSettings()) {
    reset(contact, friction);
}

void RollingConstraint::reset(const SolverContact& contact, const RollingContact& friction) {
    mBody1 = contact.bodies[0];
    mBody2 = contact.bodies[1];
    for (std::size_t side = 0; side < 2; ++side) {
        const JPH::Body& body = *contact.bodies[side];
        inverse_inertias_[side] =
            body.IsDynamic() ? body.GetInverseInertia() * contact.inverse_inertia_scales[side] : JPH::Mat44::sZero();
    }
    normal_ = contact.normal;
    surface_spin_ = to_jolt(friction.surface_spin);
    supports_ = contact.supports;
    const std::size_t side = rolling_side(contact.bodies);
    roller_ = contact.bodies[side];
    radius_ = std::abs((roller_->GetRotation() * contact.levers[side]).Dot(normal_));
    rolling_ = friction.rolling;
    spinning_ = friction.spinning;
    rolling_impulse_ = JPH::Vec3::sZero();
    spinning_impulse_ = 0;

    // One inertia for both rolling axes keeps a clamped impulse against the motion. The least, from the larger
    // eigenvalue of the 2 x 2 inverse, never overshoots, and is that of the axis about which a long body rolls.
    const JPH::Mat44 inverse = inverse_inertias_[0] + inverse_inertias_[1];
    const JPH::Vec3 u = normal_.GetNormalizedPerpendicular();
    const JPH::Vec3 v = normal_.Cross(u);
    const double uu = u.Dot(inverse.Multiply3x3(u));
    const double vv = v.Dot(inverse.Multiply3x3(v));
    const double uv = u.Dot(inverse.Multiply3x3(v));
    rolling_inertia_ =
        inverse_or_zero(static_cast<float>((uu + vv + std::sqrt((uu - vv) * (uu - vv) + 4 * uv * uv)) / 2));
    spinning_inertia_ = inverse_or_zero(normal_.Dot(inverse.Multiply3x3(normal_)));
}

JPH::Vec3 RollingConstraint::relative_spin() const {
    return mBody2->GetAngularVelocity() - mBody1->GetAngularVelocity() + surface_spin_;
}

bool RollingConstraint::apply(JPH::Vec3Arg impulse) {
    if (impulse == JPH::Vec3::sZero()) return false;
    if (mBody1->IsDynamic())
        mBody1->GetMotionProperties()->SubAngularVelocityStep(inverse_inertias_[0].Multiply3x3(impulse));
    if (mBody2->IsDynamic())
        mBody2->GetMotionProperties()->AddAngularVelocityStep(inverse_inertias_[1].Multiply3x3(impulse));
    return true;
}

bool RollingConstraint::SolveVelocityConstraint(float /*dt*/) {
    float moment = 0;
    for (const JPH::AxisConstraintPart* support : supports_) moment += support->GetTotalLambda() * radius_;
    if (!(moment >= 0)) return false;

    const float most_spinning = spinning_ * moment;
    const float spinning =
        std::clamp(spinning_impulse_ - spinning_inertia_ * relative_spin().Dot(normal_), -most_spinning, most_spinning);
    const bool spun = apply(normal_ * (spinning - spinning_impulse_));
    spinning_impulse_ = spinning;

    const JPH::Vec3 spin = relative_spin();
    JPH::Vec3 rolling = rolling_impulse_ - (spin - normal_ * spin.Dot(normal_)) * rolling_inertia_;
    const float most_rolling = rolling_ * moment;
    if (const float size = rolling.Length(); size > most_rolling) rolling *= most_rolling / size;
    const bool rolled = apply(rolling - rolling_impulse_);
    rolling_impulse_ = rolling;
    return spun || rolled;
}

void RollingFriction::before_islands(Solver& solver) {
    const std::span noted = solver.contacts.rolling.take();
    if (noted.empty()) return;
    std::ranges::sort(noted, {}, &RollingContact::key);
    JPH::PhysicsSystem& system = solver.system();
    for (std::uint32_t number = 0, count = solver_contact_count(system); number < count; ++number) {
        const std::uint64_t key = solver_contact_key(system, number);
        const auto found = std::ranges::lower_bound(noted, key, {}, &RollingContact::key);
        if (found == noted.end() || found->key != key) continue;
        const SolverContact contact = solver_contact(system, number);
        if (used_.size() == pool_.size()) {
            pool_.emplace_back(contact, *found);
        } else {
            pool_[used_.size()].reset(contact, *found);
        }
        used_.push_back(&pool_[used_.size()]);
        used_.back()->SetUserData(key);
        used_.back()->SetConstraintPriority(number);
    }
    // The numbers depend on the threads, so they only break ties, which are within one pair of bodies.
    std::ranges::sort(used_, {}, [](const JPH::Constraint* constraint) {
        return std::pair(constraint->GetUserData(), constraint->GetConstraintPriority());
    });
    std::uint32_t priority = first_rolling_priority;
    for (JPH::Constraint* constraint : used_) constraint->SetConstraintPriority(priority++);
    late_.add_to_islands(system, solver.scratch(), used_);
}

void RollingFriction::before_solving(Solver& solver) {
    late_.hand_to_solver(solver.scratch());
}

/// Jolt keeps a contact until the bodies have moved by a millimetre, and a slow ball topples over that stale point with
/// a torque that can outweigh its rolling friction. So it has its contacts found afresh.
void RollingFriction::after_step(Solver& solver, float dt) const {
    for (std::size_t i = 0; i < used_.size(); ++i) {
        const RollingConstraint& constraint = pool_[i];
        const JPH::Body& roller = constraint.roller();
        if (constraint.lies_flat() || !roller.IsActive()) continue;
        const float speed = constraint.rolling_speed();
        if (speed > least_rolling_speed && speed * dt < 2 * contact_reuse_distance)
            solver.mark_changed(index_of(roller));
    }
}

} // namespace sinew::jolt
