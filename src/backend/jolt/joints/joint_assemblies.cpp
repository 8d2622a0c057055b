#include "joint_assemblies.hpp"

#include "internals/internal_calls.hpp"

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <algorithm>

namespace sinew::jolt {
namespace {

/// Metres in a tick. A slower body does a sleeping joint no harm in the tick that it takes to wake.
constexpr float harmless_move = 0.01F;
/// The most that a link's squared frequency of vibration, times the squared step, may be. It is unstable from 4.
constexpr float max_omega_dt_squared = 1;
/// Metres and radians by which a loaded joint may give.
constexpr float allowed_stretch = 0.004F;
constexpr float allowed_bend = 0.02F;
/// Iterations times bodies. One joint's count applies to its whole island, which in a heap would cost too much.
constexpr int island_budget = 4096;

/// Calls visit(body) for each body that is not static and whose box in the tree overlaps this one.
template <class Visit>
void for_each_near(Solver& solver, const JPH::AABox& box, Visit visit) {
    struct Collector final : JPH::CollideShapeBodyCollector {
        Collector(const BodyTable& table, Visit& call) : bodies(table), found(call) {}
        void AddHit(const JPH::BodyID& id) override { found(*bodies.records[id.GetIndex()].body); }
        const BodyTable& bodies;
        Visit& found;
    } collector(solver.bodies, visit);
    solver.system().GetBroadPhaseQuery().CollideAABox(box, collector, JPH::SpecifiedBroadPhaseLayerFilter(moving_tree));
}

/// How far any part of an awake body can go in a tick, or 0 if it can do no harm.
float travel_of(const JPH::Body& body, float dt) {
    if (!body.IsActive() || body.IsSensor()) return 0;
    const float radius = body.GetWorldSpaceBounds().GetExtent().Length();
    const float turning = std::min(body.GetAngularVelocity().Length() * dt, 1.0F);
    const float travel = body.GetLinearVelocity().Length() * dt + turning * radius;
    return travel > harmless_move ? travel : 0;
}

JPH::AABox padded(JPH::AABox box, float by) {
    box.ExpandBy(JPH::Vec3::sReplicate(by));
    return box;
}

/// Starting from the last step's impulses, an iterative solver is a spring: it gives by about the distance that the
/// load would move the lighter body in one step, over the number of iterations.
float iterations_wanted(const JointConstraint& joint, float sub_step) {
    const JPH::Body& a = *joint.GetBody1();
    const JPH::Body& b = *joint.GetBody2();
    if (!a.IsDynamic() || !b.IsDynamic()) return 0;
    const JointLoad& load = joint.state().load;
    const JPH::Vec3 torque = to_jolt(load.torque);
    float most = 0;
    for (const JPH::Body* body : {&a, &b}) {
        const JPH::MotionProperties& motion = *body->GetMotionProperties();
        const float turning = motion.MultiplyWorldSpaceInverseInertiaByVector(body->GetRotation(), torque)
                                  .Dot(torque.NormalizedOr(JPH::Vec3::sZero()));
        most = std::max(
            {most, glm::length(load.force) * motion.GetInverseMass() / allowed_stretch, turning / allowed_bend});
    }
    return most * sub_step * sub_step;
}

/// It rises over a few steps, so that a blow costs little, and falls slowly, since a count that followed the load
/// would itself make the assembly shake.
int next_iterations(const JointConstraint& joint, float sub_step, const PhysicsSettings& physics) {
    const auto last = static_cast<float>(
        std::max(static_cast<int>(joint.GetNumVelocityStepsOverride()), physics.velocity_iterations));
    const float wanted = std::clamp(iterations_wanted(joint, sub_step), last * 0.99F, std::max(last * 1.25F, last + 1));
    const auto is_limb = [](const JPH::Body* body) { return layer_of(body->GetObjectLayer()) == Layer::Ragdoll; };
    const bool in_ragdoll = is_limb(joint.GetBody1()) && is_limb(joint.GetBody2());
    // A ragdoll's light hands and feet would always ask for the most, and look little better for it.
    const int most = in_ragdoll ? std::min(physics.ragdoll_iteration_factor * physics.velocity_iterations, 255) : 255;
    return wanted < static_cast<float>(most) ? static_cast<int>(wanted) : most;
}

} // namespace

void JointAssemblies::add(JointConstraint& joint) {
    for (const std::uint32_t body : joint.ends()) {
        if (body == backend::no_body) continue;
        if (body >= members_.size()) members_.resize(body + 1);
        Member& member = members_[body];
        if (member.joints.empty()) {
            member.place = joined_.size();
            joined_.push_back(body);
        }
        member.joints.insert(std::ranges::upper_bound(member.joints, joint.index(), {}, &JointConstraint::index),
                             &joint);
    }
}

void JointAssemblies::remove(JointConstraint& joint) {
    for (const std::uint32_t body : joint.ends()) {
        if (body == backend::no_body) continue;
        Member& member = members_[body];
        std::erase(member.joints, &joint);
        if (!member.joints.empty()) continue;
        members_[joined_.back()].place = member.place;
        joined_[member.place] = joined_.back();
        joined_.pop_back();
    }
}

std::span<JointConstraint* const> JointAssemblies::joints_of(std::uint32_t body) const {
    return body < members_.size() ? members_[body].joints : std::span<JointConstraint* const>();
}

bool JointAssemblies::sleeps_on_a_joint(const JPH::Body& body) const {
    return body.IsDynamic() && !body.IsActive() &&
           std::ranges::any_of(joints_of(index_of(body)), &JointConstraint::GetEnabled);
}

/// Jolt chooses a step's joints before it looks for contacts, so a body that a contact wakes would fly free for a step.
void JointAssemblies::wake_before_impacts(Solver& solver, float dt) {
    const auto body_at = [&](std::uint32_t index) -> const JPH::Body& { return *solver.bodies.records[index].body; };
    const std::span awake = solver.awake_bodies();
    const bool few_are_joined = joined_.size() < awake.size();
    if (few_are_joined && std::ranges::none_of(joined_, [&](std::uint32_t i) { return sleeps_on_a_joint(body_at(i)); }))
        return;

    // The same exact test from either side, as a tree's boxes depend on its history.
    struck_.clear();
    const auto meet = [&](const JPH::Body& mover, const JPH::Body& sleeper) {
        if (!sleeps_on_a_joint(sleeper)) return;
        const float travel = travel_of(mover, dt);
        if (travel > 0 && padded(mover.GetWorldSpaceBounds(), travel).Overlaps(sleeper.GetWorldSpaceBounds()) &&
            solver.may_collide(mover, sleeper)) {
            struck_.push_back(index_of(sleeper));
        }
    };
    float furthest = 0;
    for (const JPH::BodyID id : awake) {
        const JPH::Body& mover = body_at(id.GetIndex());
        const float travel = travel_of(mover, dt);
        furthest = std::max(furthest, travel);
        if (few_are_joined || travel == 0) continue;
        for_each_near(solver, padded(mover.GetWorldSpaceBounds(), travel),
                      [&](const JPH::Body& sleeper) { meet(mover, sleeper); });
    }
    if (few_are_joined && furthest > 0) {
        for (const std::uint32_t index : joined_) {
            const JPH::Body& sleeper = body_at(index);
            if (!sleeps_on_a_joint(sleeper)) continue;
            for_each_near(solver, padded(sleeper.GetWorldSpaceBounds(), furthest + harmless_move),
                          [&](const JPH::Body& mover) { meet(mover, sleeper); });
        }
    }
    for (const std::uint32_t index : struck_) solver.wake(index);
}

/// Jolt wakes one more link in each step, and until then the rest of a chain weighs nothing.
void JointAssemblies::wake_along_joints(Solver& solver) {
    // A body that wakes joins the end of the list.
    for (std::size_t i = 0; i < solver.awake_bodies().size(); ++i) {
        for (const JointConstraint* joint : joints_of(solver.awake_bodies()[i].GetIndex())) {
            for (const JPH::Body* body : {joint->GetBody1(), joint->GetBody2()}) {
                if (joint->GetEnabled() && body->IsDynamic() && !body->IsActive()) solver.wake(index_of(*body));
            }
        }
    }
}

/// Tension straightens a link as a stiff spring would, which the solver steps explicitly. Where that is faster than a
/// step can follow, the link gets more inertia for the step, at the same angular momentum.
/// That stiffness is the load times the lever arm. Andrews, Teichmann and Kry use it in a like way in "Geometric
/// Stiffness for Real-time Constrained Multibody Dynamics", 2017.
void JointAssemblies::add_geometric_stiffness(JPH::Body& body, float sub_step) {
    const std::span joints = joints_of(index_of(body));
    if (joints.size() < 2 || !body.IsDynamic()) return;
    JPH::MotionProperties& motion = *body.GetMotionProperties();
    const JPH::Quat principal = motion.GetInertiaRotation();
    JPH::Vec3 stiffness = JPH::Vec3::sZero();
    int loaded = 0;
    for (const JointConstraint* joint : joints) {
        if (!joint->GetEnabled()) continue;
        ++loaded;
        if (!joint->turns()) continue;
        const JPH::Vec3 lever = principal.Conjugated() * joint->lever_on(body);
        const JPH::Vec3 across = JPH::Vec3::sMax(lever.DotV(lever) - lever * lever, JPH::Vec3::sZero()).Sqrt();
        stiffness += across * glm::length(joint->state().load.force);
    }
    const JPH::Vec3 inverse = motion.GetInverseInertiaDiagonal();
    const JPH::Vec3 excess =
        JPH::Vec3::sMax(stiffness * inverse * (sub_step * sub_step / max_omega_dt_squared), JPH::Vec3::sReplicate(1));
    if (loaded < 2 || excess.ReduceMax() == 1) return;

    true_inertias_.emplace_back(&motion, inverse);
    motion.SetInverseInertia(inverse / excess, principal);
    const JPH::Quat axes = body.GetRotation() * principal;
    motion.SetAngularVelocityClamped(axes * (axes.Conjugated() * motion.GetAngularVelocity() / excess));
}

void JointAssemblies::before_step(Solver& solver, float dt, int collision_steps) {
    if (joined_.empty()) return;
    wake_before_impacts(solver, dt);
    wake_along_joints(solver);
    for (const JPH::BodyID id : solver.awake_bodies()) {
        add_geometric_stiffness(*solver.bodies.records[id.GetIndex()].body, dt / static_cast<float>(collision_steps));
    }
}

/// Only a body that was awake all through the step is sure to have its island's number.
JointAssemblies::Island* JointAssemblies::island_of(const Solver& solver, const JPH::Body& body) {
    if (!body.IsDynamic() || !body.IsActive() || !solver.was_simulated(index_of(body))) return nullptr;
    const std::uint32_t number = island_index(body);
    if (number >= islands_.size()) islands_.resize(number + 1);
    return &islands_[number];
}

void JointAssemblies::after_step(Solver& solver, std::span<JointConstraint* const> solved, float sub_step) {
    for (const auto& [motion, inverse] : true_inertias_) {
        motion->SetInverseInertia(inverse, motion->GetInertiaRotation());
    }
    true_inertias_.clear();
    if (solved.empty()) return;

    islands_.clear();
    for (const JPH::BodyID id : solver.awake_bodies()) {
        const BodyRecord& record = solver.bodies.records[id.GetIndex()];
        Island* island = island_of(solver, *record.body);
        if (island == nullptr) continue;
        ++island->size;
        island->has_contact |= record.has_contact;
    }
    const PhysicsSettings& physics = solver.config.physics;
    for (JointConstraint* joint : solved) {
        const Island* island =
            island_of(solver, *(joint->GetBody1()->IsDynamic() ? joint->GetBody1() : joint->GetBody2()));
        joint->update_rest(island != nullptr && island->has_contact);
        // One that has just gone to sleep keeps its count for when it wakes.
        if (island == nullptr) continue;
        // Jolt keeps a count in a byte, hence the 255s.
        const int count = std::min(next_iterations(*joint, sub_step, physics), island_budget / island->size);
        const int raised = count > physics.velocity_iterations ? count : 0;
        joint->set_iterations(raised,
                              std::min(raised * physics.position_iterations / physics.velocity_iterations, 255));
    }
}

} // namespace sinew::jolt
