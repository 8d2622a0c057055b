#include "struck_body.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

/// The first few links, in order of index, as that of the body's own list depends on the past.
JPH::StaticArray<std::uint32_t, 8> fixed_joints_of(const BodyRecord& body, const BodyTable& bodies,
                                                   const JointTable& joints) {
    JPH::StaticArray<std::uint32_t, 8> links;
    for (std::uint32_t link = body.first_joint; link != none; link = joints.records[link / 2].next[link % 2]) {
        const JointRecord& record = joints.records[link / 2];
        // One that may break is left to the solver, as it would throw back what should go through.
        const bool may_break = record.joint.break_force != infinity || record.joint.break_torque != infinity;
        if (may_break || bodies.or_world(record.end(1 - link % 2)).is_dynamic) continue;
        if (links.size() < links.capacity()) {
            links.push_back(link);
        } else {
            links.back() = std::min(links.back(), link);
        }
        std::ranges::sort(links);
    }
    return links;
}

} // namespace

Screw StruckBody::Mobility::respond(const Screw& impulse) const {
    return {linear.Multiply3x3(impulse.linear) + mixed.Multiply3x3(impulse.angular),
            mixed.Multiply3x3Transposed(impulse.linear) + angular.Multiply3x3(impulse.angular)};
}

StruckBody::StruckBody(const BodyRecord& record, float inverse_mass_scale) : record_(&record) {
    if (!record.is_dynamic) return;
    const JPH::MotionProperties& motion = *record.body->GetMotionProperties();
    velocity = free_velocity_ = {motion.GetLinearVelocity(), motion.GetAngularVelocity()};
    inverse_mass_ = motion.GetInverseMass() * inverse_mass_scale;
    free_.linear = Mat44::sScale(motion.LockTranslation(Vec3::sReplicate(inverse_mass_)));
    free_.angular = record.body->GetInverseInertia() * inverse_mass_scale;
    held_ = free_;
}

/// What the locks have left along a row that they cover is rounding.
bool StruckBody::is_locked(const Screw& row, float inverse_mass) const {
    return !(inverse_mass > 1e-5F * row.dot(free_.respond(row)));
}

/// W - W j j^T W / (j^T W j), for the mobility W and the row j.
void StruckBody::lock(const Screw& row) {
    const Screw response = held_.respond(row);
    const float inverse_mass = row.dot(response);
    if (is_locked(row, inverse_mass)) return;
    const Screw scaled = response * (1 / inverse_mass);
    held_.linear = held_.linear - Mat44::sOuterProduct(response.linear, scaled.linear);
    held_.mixed = held_.mixed - Mat44::sOuterProduct(response.linear, scaled.angular);
    held_.angular = held_.angular - Mat44::sOuterProduct(response.angular, scaled.angular);
}

void StruckBody::add_support(Support support) {
    support.first_speed = support.row.dot(velocity);
    if (supports_.size() < supports_.capacity()) supports_.push_back(support);
}

/// The row's positive direction is that in which the axis grows.
void StruckBody::hold_axis(const Screw& row, const AxisControl& control, float limit_force, float dt) {
    if (limit_force != 0) add_support({row, limit_force > 0 ? 0 : -infinity, limit_force > 0 ? infinity : 0});
    if (!control.motor) return;
    const Motor& motor = *control.motor;
    float resistance = (motor.damping + motor.stiffness * dt) * dt;
    if (motor.mode == DriveMode::Acceleration) resistance /= std::max(inverse_mass_along(row), 1e-20F);
    if (resistance > 1e-20F) add_support({row, -motor.max_force * dt, motor.max_force * dt, 1 / resistance});
}

void StruckBody::hold_by_joints(const BodyTable& bodies, const JointTable& joints, float dt) {
    if (!record_->is_dynamic) return;
    for (const std::uint32_t link : fixed_joints_of(*record_, bodies, joints)) {
        const JointRecord& record = joints.records[link / 2];
        const backend::Joint& joint = record.joint;
        has_joints_ = true;
        const auto anchor = [&](std::uint32_t index, const Pose& frame) {
            const BodyRecord& body = bodies.or_world(index);
            return Vec3(body.body->GetCenterOfMassPosition() - record_->body->GetCenterOfMassPosition()) +
                   body.body->GetRotation() * (to_jolt(frame.position) - Vec3(body.center));
        };
        const Vec3 on_a = anchor(joint.a, joint.frames.a);
        const Vec3 on_b = anchor(joint.b, joint.frames.b);
        const Mat44 axes =
            Mat44::sRotation(bodies.or_world(joint.a).body->GetRotation() * to_jolt(joint.frames.a.rotation));
        const bool is_b = link % 2 == 1;

        const JointLayout& layout = *record.layout;
        for (std::size_t i = 0; i < layout.axis_count; ++i) {
            const JointAxis axis = layout.axes[i].measured;
            const auto number = static_cast<JPH::uint>(axis);
            Screw row;
            if (axis <= JointAxis::MoveZ)
                row = Screw::along(axes.GetColumn3(number), on_b);
            else if (axis <= JointAxis::TurnZ)
                row.angular = axes.GetColumn3(number - 3);
            else if (axis == JointAxis::Distance)
                row = Screw::along((on_b - on_a).NormalizedOr(Vec3::sZero()), is_b ? on_b : on_a);
            else
                continue;
            if (i < layout.lock_count) {
                lock(row);
                continue;
            }
            float limit_force = 0;
            for (std::size_t j = layout.lock_count; j < layout.row_count; ++j) {
                if (layout.rows[j].axis == i && layout.rows[j].role == JointLayout::Role::HardLimit)
                    limit_force = record.memory.forces[j];
            }
            hold_axis(row * (is_b ? 1.0F : -1.0F), joint.controls[layout.axes[i].control], limit_force, dt);
        }
    }
}

void StruckBody::rest_on(Manifold& manifold) {
    for (const Quad& point : manifold.used_points()) {
        if (point.w > 0.01F * record_->thickness) continue;
        add_support({Screw::along(-manifold.normal.xyz(), point.xyz()), 0, infinity, 0, &manifold});
    }
}

void StruckBody::push(const Screw& impulse) {
    velocity = velocity + held_.respond(impulse);
    if (has_joints_) free_velocity_ = free_velocity_ + free_.respond(impulse);
}

float StruckBody::settle_supports() {
    float largest = 0;
    for (Support& support : supports_) {
        const float inverse_mass = inverse_mass_along(support.row);
        if (is_locked(support.row, inverse_mass)) continue;
        const float error = support.row.dot(velocity) - support.first_speed + support.softness * support.impulse;
        const float impulse =
            std::clamp(support.impulse - error / (inverse_mass + support.softness), support.least, support.most);
        const float change = impulse - std::exchange(support.impulse, impulse);
        if (support.ground != nullptr) {
            push(support.row * change);
        } else {
            velocity = velocity + held_.respond(support.row * change);
        }
        largest = std::max(largest, std::abs(change));
    }
    return largest;
}

void StruckBody::keep_share(const StruckBody& earlier, float share) {
    velocity = earlier.velocity * (1 - share) + velocity * share;
    free_velocity_ = earlier.free_velocity_ * (1 - share) + free_velocity_ * share;
    for (JPH::uint i = 0; i < supports_.size(); ++i)
        supports_[i].impulse = earlier.supports_[i].impulse * (1 - share) + supports_[i].impulse * share;
}

Screw StruckBody::finish() const {
    for (const Support& support : supports_) {
        if (support.ground == nullptr) continue;
        support.ground->impulse = support.ground->impulse.all() + Vec4(-support.row.linear, 1) * support.impulse;
    }
    return has_joints_ ? free_velocity_ + velocity * -1 : Screw{};
}

} // namespace sinew::substep
