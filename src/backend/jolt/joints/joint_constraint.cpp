#include "joint_constraint.hpp"

#include <Jolt/Core/StaticArray.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace sinew::jolt {
namespace {

using JPH::Vec3;

/// Of the position error, in each iteration. Rows are solved exactly, so this can be bolder than a contact's.
constexpr float baumgarte_factor = 0.5F;
/// Radians in one iteration. Beyond it the rows no longer describe the motion.
constexpr float largest_correction = 0.3F;

/// Jolt's base class wants settings, but nothing here is ever made from them.
struct BaseSettings final : JPH::TwoBodyConstraintSettings {
    JPH::TwoBodyConstraint* Create(JPH::Body& /*a*/, JPH::Body& /*b*/) const override { return nullptr; }
};

bool is_lock(const std::optional<Limit>& limit) {
    return limit && limit->min == limit->max && limit->stiffness == infinity;
}

/// Whether the two need the same rows, whatever their targets.
bool has_same_parts(const AxisControl& a, const AxisControl& b) {
    return a.axis == b.axis && a.limit == b.limit && a.spring.has_value() == b.spring.has_value() &&
           a.motor.has_value() == b.motor.has_value();
}

JPH::Mat44 frame_matrix(const JPH::Body& body, const Pose& frame) {
    return JPH::Mat44::sRotationTranslation(to_jolt(frame.rotation),
                                            to_jolt(frame.position) - body.GetShape()->GetCenterOfMass());
}

} // namespace

JointConstraint::JointConstraint(std::uint32_t index, JPH::Body& a, JPH::Body& b, const PhysicsSettings& physics,
                                 StepBuffer<std::uint32_t>& solved)
    : TwoBodyConstraint(a, b, BaseSettings()), index_(index), physics_(physics), solved_(solved) {
    // Jolt otherwise solves in the order of a list that every removal shuffles.
    SetConstraintPriority(index);
}

void JointConstraint::configure(const backend::Joint& joint) {
    const bool keeps_parts = joint.enabled && joint_.enabled && joint.twist_axis == joint_.twist_axis &&
                             !parts_.empty() && std::ranges::equal(joint.controls, joint_.controls, has_same_parts);
    joint_ = joint;
    rest_.aimless_moves = 0;
    // A motor may be given a new target on every tick.
    if (keeps_parts) return;
    SetEnabled(joint.enabled);
    const JPH::Array<Part> old = std::exchange(parts_, {});
    int anchor_locks = 0;
    int turn_locks = 0;
    for (std::size_t i = 0; i < joint.controls.size(); ++i) {
        const AxisControl& control = joint.controls[i];
        const auto add = [&](Role role) {
            // NOLINTNEXTLINE(readability-qualified-auto): it is no pointer where Jolt's Array is std::vector.
            const auto same =
                std::ranges::find_if(old, [&](const Part& p) { return p.role == role && p.axis == control.axis; });
            parts_.push_back({.role = role,
                              .axis = control.axis,
                              .control = static_cast<std::uint8_t>(i),
                              .impulse = same == old.end() || !joint.enabled ? 0 : same->impulse});
        };
        if (is_lock(control.limit)) {
            add(Role::Lock);
            anchor_locks += control.axis <= JointAxis::MoveZ && control.limit->min == 0 ? 1 : 0;
            turn_locks += control.axis >= JointAxis::TurnX && control.axis <= JointAxis::TurnZ ? 1 : 0;
            continue;
        }
        if (control.spring) add(Role::Spring);
        if (control.motor) add(Role::Motor);
        if (control.limit) add(control.limit->stiffness == infinity ? Role::HardLimit : Role::SoftLimit);
    }
    std::ranges::sort(parts_, {}, [](const Part& part) { return std::pair(part.role, part.axis); });
    anchors_meet_ = anchor_locks == 3;
    turns_ = turn_locks < 3;
    turns_freely_ =
        joint.twist_axis < 0 &&
        std::ranges::none_of(
            joint.controls, [](const AxisControl& control) { return is_angular(control.axis) && control.limit; });
    if (!joint.enabled) state_.load = {};
}

Vec3 JointConstraint::lever_on(const JPH::Body& body) const {
    return to_jolt((&body == mBody1 ? joint_.frames.a : joint_.frames.b).position) - body.GetShape()->GetCenterOfMass();
}

void JointConstraint::set_iterations(int velocity, int position) {
    SetNumVelocityStepsOverride(static_cast<JPH::uint>(velocity));
    SetNumPositionStepsOverride(static_cast<JPH::uint>(position));
}

Measure JointConstraint::measure(const AxisControl& control, const Pose& relative) const {
    return measure_control(control, relative, joint_.twist_axis, state_.twist);
}

void JointConstraint::SetupVelocityConstraint(float dt) {
    if (std::exchange(is_set_up_, false)) return;
    if (sub_step_ == 0) {
        solved_.add(index_);
    } else {
        record_load();
    }
    sub_step_ = dt;
    const JointGeometry geometry(*mBody1, *mBody2, joint_.frames, anchors_meet_);
    lever_b_ = geometry.lever_b();
    // Far from the origin, rounding alone moves it.
    const float rounding_error = 4 * FLT_EPSILON * static_cast<float>(mBody2->GetCenterOfMassPosition().Length());
    const float tolerance = physics_.sleep_speed * physics_.sleep_delay * JointRest::share + rounding_error;
    moved_ |= rest_.moves_on(geometry.relative, reach(), tolerance);
    keeps_awake_ = moved_ && rest_.aimless_moves < JointRest::patience;
    if (joint_.twist_axis >= 0) {
        const auto axis = static_cast<JointAxis>(static_cast<int>(JointAxis::TurnX) + joint_.twist_axis);
        const auto control = std::ranges::find(joint_.controls, axis, &AxisControl::axis);
        state_.twist =
            measure(control == joint_.controls.end() ? AxisControl{axis} : *control, geometry.relative).value;
    }
    for (Part& part : parts_) {
        const AxisControl& control = joint_.controls[part.control];
        const Measure measured = measure(control, geometry.relative);
        part.row = geometry.row(part.axis, measured.gradient);
        for (const Part* lock = parts_.data(); lock != &part && lock->role == Role::Lock; ++lock) {
            part.row.orthogonalize_against(lock->row);
        }
        part.row.compute_inverse_mass();
        set_row_target(part, control, measured.value, dt);
        if (part.row.inverse_mass == 0) part.impulse = 0;
    }
}

Motion JointConstraint::velocities() const {
    return {mBody1->GetLinearVelocity(), mBody1->GetAngularVelocity(), mBody2->GetLinearVelocity(),
            mBody2->GetAngularVelocity()};
}

/// Other threads may be reading a body that is not dynamic.
void JointConstraint::set_velocities(const Motion& motion) {
    const auto set = [](JPH::Body& body, JPH::Vec3Arg linear, JPH::Vec3Arg angular) {
        if (!body.IsDynamic()) return;
        JPH::MotionProperties& properties = *body.GetMotionProperties();
        properties.AddLinearVelocityStep(linear - properties.GetLinearVelocity());
        properties.AddAngularVelocityStep(angular - properties.GetAngularVelocity());
    };
    set(*mBody1, motion.linear_a, motion.angular_a);
    set(*mBody2, motion.linear_b, motion.angular_b);
}

void JointConstraint::ResetWarmStart() {
    for (Part& part : parts_) part.impulse = 0;
}

/// `ratio` is this step's length over the last one's.
void JointConstraint::WarmStartVelocityConstraint(float ratio) {
    Motion motion = velocities();
    for (Part& part : parts_) {
        part.impulse = std::clamp(part.impulse * part.warm_start_factor * ratio, part.min_impulse, part.max_impulse);
        motion.add(part.row.response, part.impulse);
    }
    set_velocities(motion);
    // This is done here, where no other thread has these bodies.
    for (JPH::Body* body : {mBody1, mBody2}) {
        if (keeps_awake_ && body->IsDynamic()) body->ResetSleepTimer();
    }
}

/// One pass of projected Gauss-Seidel. With v the row's speed without its own impulse, the accumulated impulse becomes
/// (target - v) / (J M^-1 J^T + softness), clamped to its bounds.
bool JointConstraint::SolveVelocityConstraint(float /*dt*/) {
    Motion motion = velocities();
    bool pushed = false;
    for (Part& part : parts_) {
        const Row& row = part.row;
        if (row.inverse_mass == 0) continue;
        const float free_speed = row.speed(motion) - row.inverse_mass * part.impulse;
        const float wanted =
            (std::clamp(free_speed, part.min_speed, part.max_speed) - free_speed) / (row.inverse_mass + part.softness);
        const float impulse = std::clamp(wanted, part.min_impulse, part.max_impulse);
        if (impulse == part.impulse) continue;
        motion.add(row.response, impulse - std::exchange(part.impulse, impulse));
        pushed = true;
    }
    if (pushed) set_velocities(motion);
    return pushed;
}

/// One pass of nonlinear Gauss-Seidel: the rows are built afresh, and the bodies moved by -C M^-1 J^T / (J M^-1 J^T)
/// for each error C. Velocities stay as they are, so a correction adds no kinetic energy.
bool JointConstraint::SolvePositionConstraint(float /*dt*/, float /*baumgarte*/) {
    struct Violation {
        Row row;
        float error;
    };
    JPH::StaticArray<Violation, joint_axis_count> locks;
    const JointGeometry geometry(*mBody1, *mBody2, joint_.frames, anchors_meet_);
    Motion move;
    for (const Part& part : parts_) {
        if (part.role != Role::Lock && part.role != Role::HardLimit) continue;
        const AxisControl& control = joint_.controls[part.control];
        const Measure measured = measure(control, geometry.relative);
        float error = measured.value - std::clamp(measured.value, control.limit->min, control.limit->max);
        if (error == 0 && part.role != Role::Lock) continue;

        Row row = geometry.row(part.axis, measured.gradient);
        for (const Violation& lock : locks) error -= row.orthogonalize_against(lock.row) * lock.error;
        row.compute_inverse_mass();
        if (row.inverse_mass == 0) continue;
        if (part.role == Role::Lock) {
            locks.push_back({row, error});
        } else {
            // Limits are taken in turn, as two of them may push nearly the same way.
            error += row.speed(move);
        }
        move.add(row.response, -error / row.inverse_mass);
    }

    const float turn = std::max(move.angular_a.Length(), move.angular_b.Length());
    const float share = turn * baumgarte_factor > largest_correction ? largest_correction / turn : baumgarte_factor;
    const auto shift = [&](JPH::Body& body, JPH::Vec3Arg linear, JPH::Vec3Arg angular) {
        if (!body.IsDynamic()) return;
        body.AddPositionStep(linear * share);
        body.AddRotationStep(angular * share);
    };
    shift(*mBody1, move.linear_a, move.angular_a);
    shift(*mBody2, move.linear_b, move.angular_b);
    return turn > 0 || move.linear_a != move.linear_b;
}

void JointConstraint::record_load() {
    Vec3 force = Vec3::sZero();
    Vec3 torque = Vec3::sZero();
    for (const Part& part : parts_) {
        force += part.row.linear * (part.impulse / sub_step_);
        torque += part.row.angular_b * (part.impulse / sub_step_);
    }
    torque -= lever_b_.Cross(force);
    if (overloaded_) return;
    state_.load = {to_glm(force), to_glm(torque)};
    overloaded_ = force.Length() > joint_.break_force || torque.Length() > joint_.break_torque;
}

void JointConstraint::take_checkpoint() {
    for (Part& part : parts_) part.checkpoint = part.impulse;
}

void JointConstraint::rewind() {
    if (sub_step_ == 0) return;
    for (Part& part : parts_) part.impulse = part.checkpoint;
    is_set_up_ = true;
}

bool JointConstraint::is_finite() const {
    // A NaN or an infinity in any term shows in the sum.
    float sum = state_.twist + rest_.posture.x + rest_.posture.y + rest_.posture.z + rest_.posture.w;
    for (int axis = 0; axis < 3; ++axis) sum += state_.load.force[axis] + state_.load.torque[axis];
    for (const Part& part : parts_) sum += part.impulse;
    return std::isfinite(sum);
}

bool JointConstraint::finish_step() {
    record_load();
    // Its bodies are stopped for that, and it must not pass the fault on when they are set going again.
    if (!is_finite()) {
        ResetWarmStart();
        state_ = {};
        rest_ = {};
    }
    sub_step_ = 0;
    is_set_up_ = false;
    return std::exchange(overloaded_, false);
}

JPH::Ref<JPH::ConstraintSettings> JointConstraint::GetConstraintSettings() const {
    return new BaseSettings();
}

JPH::Mat44 JointConstraint::GetConstraintToBody1Matrix() const {
    return frame_matrix(*mBody1, joint_.frames.a);
}

JPH::Mat44 JointConstraint::GetConstraintToBody2Matrix() const {
    return frame_matrix(*mBody2, joint_.frames.b);
}

} // namespace sinew::jolt
