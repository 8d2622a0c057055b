#include "crush_limit.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

/// By how much a lever or a wedge may multiply a load.
constexpr float most_leverage = 30;

float surface_speed(const BodyRecord& body) {
    return body.body->GetLinearVelocity().Length() + body.body->GetAngularVelocity().Length() * body.reach;
}

} // namespace

void CrushLimit::add_kinematic(const BodyRecord& body) {
    applies_ = true;
    driving_speed_ = std::max(driving_speed_, surface_speed(body));
}

void CrushLimit::add_joint(const JointRecord& joint, const BodyTable& bodies) {
    float reach = 0;
    for (std::uint32_t side = 0; side < 2; ++side) {
        const BodyRecord& body = bodies.or_world(joint.end(side));
        if (body.is_dynamic) reach = std::max(reach, joint_reach(body));
        if (!body.is_dynamic && !body.is_static) add_kinematic(body);
    }
    if (joint.joint.break_force < infinity) loads_ += joint.joint.break_force;
    if (joint.joint.break_torque < infinity) loads_ += joint.joint.break_torque / reach;

    const JointLayout& layout = *joint.layout;
    for (std::size_t row = layout.lock_count; row < layout.row_count; ++row) {
        const auto [role, axis] = layout.rows[row];
        // Like a lock, it only passes on a force, which may be that of the crush itself.
        if (role == JointLayout::Role::HardLimit) continue;
        const float lever = is_angular(layout.axes[axis].measured) ? reach : 1;
        const std::optional<Motor>& motor = joint.joint.controls[layout.axes[axis].control].motor;
        if (role == JointLayout::Role::Motor && motor && motor->damping == infinity && motor->max_force == infinity) {
            applies_ = true;
            driving_speed_ = std::max(driving_speed_, std::abs(motor->target_velocity) * lever);
        } else {
            loads_ += std::abs(joint.memory.forces[row]) / lever;
        }
    }
}

void CrushLimit::add_body(const BodyRecord& body, const PhysicsSettings& physics) {
    const JPH::MotionProperties& motion = *body.body->GetMotionProperties();
    // With no way to move but to turn, it counts as the mass that has its inertia at its reach.
    const float inverse_mass = motion.GetInverseMass() > 0
                                   ? motion.GetInverseMass()
                                   : motion.GetInverseInertiaDiagonal().ReduceMax() * JPH::Square(joint_reach(body));
    if (inverse_mass == 0) return;
    const float mass = 1 / inverse_mass;
    mass_ += mass;
    momentum_ += mass * surface_speed(body);
    loads_ += mass * to_jolt(physics.gravity).Length() * std::abs(motion.GetGravityFactor()) +
              motion.GetAccumulatedForce().Length() + motion.GetAccumulatedTorque().Length() / joint_reach(body);
}

void CrushLimit::add_contact(const Manifold& manifold) {
    const Quad& forces = manifold.forces;
    largest_contact_force_ = std::max(largest_contact_force_, forces.x + forces.y + forces.z + forces.w);
}

float CrushLimit::share_kept(float h) const {
    // It bears the loads, and brings the whole island to the driving speed within the usual four substeps.
    const float most = most_leverage * loads_ + (momentum_ + mass_ * driving_speed_) / (4 * h);
    return largest_contact_force_ > most ? most / largest_contact_force_ : 1;
}

} // namespace sinew::substep
