#include "joint_constraint.hpp"

#include <Jolt/Core/StaticArray.h>
#include <Jolt/Physics/StateRecorder.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace sinew::jolt {
namespace {

using JPH::Vec3;

/// Of the position error, in each iteration. Rows are solved exactly, so this can be bolder than a contact's.
constexpr float correction_share = 0.5F;
/// Radians in one iteration. Beyond it the rows no longer describe the motion.
constexpr float largest_correction = 0.3F;
/// A joint whose load calls for more iterations than this is heavily loaded for the size of its bodies.
constexpr float easy_iterations = 45;

struct BaseSettings final : JPH::TwoBodyConstraintSettings {
    JPH::TwoBodyConstraint* Create(JPH::Body& /*a*/, JPH::Body& /*b*/) const override { return nullptr; }
};

bool is_lock(const std::optional<Limit>& limit) {
    return limit && limit->min == limit->max && limit->stiffness == infinity;
}

bool has_same_parts(const AxisControl& a, const AxisControl& b) {
    return a.axis == b.axis && a.limit == b.limit && a.spring.has_value() == b.spring.has_value() &&
           a.motor.has_value() == b.motor.has_value();
}

/// An axis with no sign never goes below 0, and passing through 0 is not reaching a limit.
float lower_end(const AxisControl& control) {
    return control.axis > JointAxis::TurnZ && control.limit->min <= 0 ? -infinity : control.limit->min;
}

/// The speeds that reach the two ends of a hard limit in one sub-step. Past an end, the position solver takes over.
std::pair<float, float> allowed_speeds(const AxisControl& control, float value, float dt) {
    if (!control.limit || control.limit->stiffness != infinity) return {-infinity, infinity};
    return {std::min(lower_end(control) - value, 0.0F) / dt, std::max(control.limit->max - value, 0.0F) / dt};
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
            const auto* same =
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

/// A drive that is too stiff for the iterations to finish rings ever louder, as its impulse outlives the error that it
/// answers. `closing` is the share of that error that it means to close in a step. Its stiffness stays as it is.
void JointConstraint::calm(Part& part, float closing) const {
    const auto raised = static_cast<float>(GetNumVelocityStepsOverride());
    const float iterations = std::max(raised, static_cast<float>(physics_.velocity_iterations));
    // How much of an impulse the drive's own softness takes away in a step, allowing for the locks that share it.
    float fading = iterations / 4 * part.softness / (part.row.mobility + part.softness);
    if (fading >= closing) return;
    if (const float safe = easy_iterations * easy_iterations / std::max(raised * raised, 1.0F); closing > safe) {
        const float damped = safe / closing;
        for (float* value : {&part.slowest, &part.fastest, &part.softness, &fading, &closing}) *value *= damped;
    }
    part.carried = 1 + fading - closing;
}

void JointConstraint::aim(Part& part, const AxisControl& control, float value, float dt) {
    part.slowest = part.fastest = part.softness = 0;
    part.carried = 1;
    part.least_impulse = -infinity;
    part.most_impulse = infinity;
    // A spring and damper, stepped implicitly so that no stiffness can make it unstable.
    const auto drive = [&](float error, float speed, float stiffness, float damping, DriveMode mode) {
        const float resistance = damping + stiffness * dt;
        part.slowest = part.fastest = damping == infinity ? speed : (damping * speed - stiffness * error) / resistance;
        part.softness = (mode == DriveMode::Acceleration ? part.row.mobility : 1) / (dt * resistance);
        if (!(resistance * dt > 1e-20F)) part.row.mobility = 0;
        if (stiffness > 0 && part.row.mobility > 0) calm(part, stiffness * dt / resistance);
    };
    const auto beyond = [&](float target) {
        const bool takes_short_way = turns_freely_ && is_angular(control.axis);
        return takes_short_way ? std::remainder(value - target, 2 * JPH::JPH_PI) : value - target;
    };

    switch (part.role) {
    case Role::Lock:
        break;
    case Role::Spring:
        drive(beyond(control.spring->rest), 0, control.spring->stiffness, control.spring->damping,
              control.spring->mode);
        break;
    case Role::Motor: {
        const Motor& motor = *control.motor;
        // Pushing on into a hard limit would only wind up two impulses that cancel.
        const auto [slowest, fastest] = allowed_speeds(control, value, dt);
        const float speed =
            motor.damping == infinity ? std::clamp(motor.target_velocity, slowest, fastest) : motor.target_velocity;
        drive(beyond(motor.target_position), speed, motor.stiffness, motor.damping, motor.mode);
        part.most_impulse = motor.max_force * dt;
        part.least_impulse = -part.most_impulse;
        restless_ |=
            motor.stiffness == 0 && motor.max_force > 0 && std::abs(std::clamp(speed, slowest, fastest)) > 1e-4F;
        break;
    }
    case Role::SoftLimit: {
        const Limit& limit = *control.limit;
        const float error = value - std::clamp(value, lower_end(control), limit.max);
        drive(error, 0, limit.stiffness, limit.damping, DriveMode::Force);
        if (limit.min == limit.max) break;
        if (error >= 0) part.most_impulse = 0;
        if (error <= 0) part.least_impulse = 0;
        break;
    }
    case Role::HardLimit:
        std::tie(part.slowest, part.fastest) = allowed_speeds(control, value, dt);
        break;
    }
}

/// How far a radian at the joint moves the smaller of its bodies.
float JointConstraint::reach() const {
    float least = infinity;
    for (const JPH::Body* body : {mBody1, mBody2}) {
        if (!body->IsDynamic()) continue;
        const float size = body->GetShape()->GetLocalBounds().GetExtent().ReduceMax();
        least = std::min(least, std::max({lever_on(*body).Length(), size, 0.1F}));
    }
    return least;
}

void JointConstraint::judge_move(bool in_contact) {
    if (!std::exchange(moved_, false)) return;
    const Motion motion = velocities();
    const float speed = std::max((motion.linear_b - motion.linear_a).Length(),
                                 (motion.angular_b - motion.angular_a).Length() * reach());
    float progress = 0;
    for (const Part& part : parts_) {
        if (part.role != Role::HardLimit && part.row.mobility > 0) progress += part.row.speed(motion) * part.slowest;
    }
    // Among contacts, a limb can rock for minutes, so there only a drive's work counts.
    const bool counts = progress > 0 || !in_contact;
    if (counts && speed > physics_.sleep_speed) {
        rest_.aimless_moves = 0;
    } else if (!in_contact && speed < physics_.sleep_speed * JointRest::share) {
        // With no speed to account for it, the move was a stretched joint closing.
        if (rest_.aimless_moves > 0) --rest_.aimless_moves;
    } else if (progress <= 0 && rest_.aimless_moves < JointRest::patience) {
        ++rest_.aimless_moves;
    }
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
    const float noise = 4 * FLT_EPSILON * static_cast<float>(mBody2->GetCenterOfMassPosition().Length());
    const float tolerance = physics_.sleep_speed * physics_.sleep_delay * JointRest::share + noise;
    moved_ |= rest_.moves_on(geometry.relative, reach(), tolerance);
    restless_ = moved_ && rest_.aimless_moves < JointRest::patience;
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
            part.row.separate_from(lock->row);
        }
        part.row.settle();
        aim(part, control, measured.value, dt);
        if (part.row.mobility == 0) part.impulse = 0;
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

void JointConstraint::WarmStartVelocityConstraint(float ratio) {
    Motion motion = velocities();
    for (Part& part : parts_) {
        part.impulse = std::clamp(part.impulse * part.carried * ratio, part.least_impulse, part.most_impulse);
        motion.add(part.row.response, part.impulse);
    }
    set_velocities(motion);
    // This is done here, where no other thread has these bodies.
    for (JPH::Body* body : {mBody1, mBody2}) {
        if (restless_ && body->IsDynamic()) body->ResetSleepTimer();
    }
}

bool JointConstraint::SolveVelocityConstraint(float /*dt*/) {
    Motion motion = velocities();
    bool pushed = false;
    for (Part& part : parts_) {
        const Row& row = part.row;
        if (row.mobility == 0) continue;
        const float unaided = row.speed(motion) - row.mobility * part.impulse;
        const float wanted =
            (std::clamp(unaided, part.slowest, part.fastest) - unaided) / (row.mobility + part.softness);
        const float impulse = std::clamp(wanted, part.least_impulse, part.most_impulse);
        if (impulse == part.impulse) continue;
        motion.add(row.response, impulse - std::exchange(part.impulse, impulse));
        pushed = true;
    }
    if (pushed) set_velocities(motion);
    return pushed;
}

bool JointConstraint::SolvePositionConstraint(float /*dt*/, float /*baumgarte*/) {
    struct Fault {
        Row row;
        float error;
    };
    JPH::StaticArray<Fault, joint_axis_count> locks;
    const JointGeometry geometry(*mBody1, *mBody2, joint_.frames, anchors_meet_);
    Motion move;
    for (const Part& part : parts_) {
        if (part.role != Role::Lock && part.role != Role::HardLimit) continue;
        const AxisControl& control = joint_.controls[part.control];
        const Measure measured = measure(control, geometry.relative);
        float error = measured.value - std::clamp(measured.value, control.limit->min, control.limit->max);
        if (error == 0 && part.role != Role::Lock) continue;

        Row row = geometry.row(part.axis, measured.gradient);
        for (const Fault& lock : locks) error -= row.separate_from(lock.row) * lock.error;
        row.settle();
        if (row.mobility == 0) continue;
        if (part.role == Role::Lock) {
            locks.push_back({row, error});
        } else {
            // Limits are taken in turn, as two of them may push nearly the same way.
            error += row.speed(move);
        }
        move.add(row.response, -error / row.mobility);
    }

    const float turn = std::max(move.angular_a.Length(), move.angular_b.Length());
    const float share = turn * correction_share > largest_correction ? largest_correction / turn : correction_share;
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

// At most 159 bytes, as no joint has more than 28 parts.
void JointConstraint::SaveState(JPH::StateRecorder& stream) const {
    stream.Write(state_);
    stream.Write(rest_.posture);
    stream.Write(rest_.aimless_moves);
    stream.Write(static_cast<std::uint8_t>(GetNumVelocityStepsOverride()));
    stream.Write(static_cast<std::uint8_t>(GetNumPositionStepsOverride()));
    for (const Part& part : parts_) stream.Write(part.impulse);
}

void JointConstraint::RestoreState(JPH::StateRecorder& stream) {
    std::array<std::uint8_t, 2> iterations{};
    stream.Read(state_);
    stream.Read(rest_.posture);
    stream.Read(rest_.aimless_moves);
    stream.Read(iterations);
    set_iterations(iterations[0], iterations[1]);
    for (Part& part : parts_) stream.Read(part.impulse);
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
