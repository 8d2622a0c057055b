#include "substep_demand.hpp"

#include "softness.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

/// Steps for which an island keeps substeps that it no longer needs.
constexpr std::uint8_t steps_before_fewer = 8;
/// What hangs sags when it is softened and is lifted when it is stiffened, which must not keep time with a bounce.
constexpr std::uint8_t steps_before_fewer_if_hanging = 60;
// How far a contact may give, in half thicknesses of the thinner body.
constexpr float allowed_dent = 0.1F;
constexpr float allowed_squeeze = 0.01F;
/// A pendulum that is let go from the level pulls with three times its weight.
constexpr float swing_factor = 3;

} // namespace

int usual_substeps(const PhysicsSettings& physics, float dt) {
    // Four at the default of 10 iterations, and more for a step that is longer than 1/60 s.
    const float wanted = 0.4F * static_cast<float>(physics.velocity_iterations) * std::clamp(dt * 60, 1.0F, 16.0F);
    return std::max(static_cast<int>(std::ceil(wanted - 0.01F)), 1);
}

void SubstepDemand::add_body(const BodyRecord& body, bool is_first) {
    if (is_first || body.substep_level > level || (body.substep_level == level && body.level_age < level_age)) {
        level = body.substep_level;
        level_age = body.level_age;
    }
}

void SubstepDemand::add_contact(const Manifold& manifold, const BodyRecord& a, const BodyRecord& b, float h) {
    const float thickness = std::min(a.thickness, b.is_dynamic ? b.thickness : infinity);
    const float give = contact_stiffness(h, b.is_dynamic).deflection(manifold.normal.w) / thickness;
    contact_strain_ = std::max(contact_strain_, give / allowed_dent);
    if (manifold.count < 3 || !b.is_dynamic) return;
    stack_give_ = std::max(stack_give_, give);
    stack_load_ = std::max(stack_load_, manifold.normal.w);
}

void SubstepDemand::add_weight(const BodyRecord& body, const PhysicsSettings& physics) {
    const JPH::MotionProperties& motion = *body.body->GetMotionProperties();
    length_ += 2 * body.reach;
    if (motion.GetInverseMass() == 0) return;
    weight_ += to_jolt(physics.gravity).Length() * std::abs(motion.GetGravityFactor()) / motion.GetInverseMass();
}

void SubstepDemand::add_bearer(const JointRecord& joint, const BodyTable& bodies) {
    float inverse_mass = 0;
    float inverse_inertia = 0;
    float reach = infinity;
    for (std::uint32_t side = 0; side < 2; ++side) {
        const BodyRecord& body = bodies.or_world(joint.end(side));
        if (!body.is_dynamic) {
            ++anchors_;
            continue;
        }
        // A light thing at a loose end, such as a hand, has only itself to carry.
        const bool is_loose_end = body.first_joint != none && joint.next[side] == none && joint.previous[side] == none;
        if (is_loose_end) continue;
        const JPH::MotionProperties& motion = *body.body->GetMotionProperties();
        inverse_mass += motion.GetInverseMass();
        inverse_inertia += motion.GetInverseInertiaDiagonal().ReduceMin();
        reach = std::min(reach, joint_reach(body));
    }
    stretch_per_newton_ =
        std::max(stretch_per_newton_, inverse_mass / std::min(allowed_stretch * reach, widest_allowed_gap));
    if (joint.layout->lock_count == 6)
        bend_per_newton_metre_ = std::max(bend_per_newton_metre_, inverse_inertia / allowed_bend);
}

void SubstepDemand::choose_level(std::uint32_t bodies, std::uint32_t constraints, int substeps, float h) {
    // A stack of n bodies of side s buckles under its own weight once its lowest face gives by about 2 s / n^2. That is
    // Greenhill's q L^3 / E I = 7.84, for springs at the corners.
    constexpr float weight_on_a_face = 2 * 9.81F;
    const float height = std::min(static_cast<float>(bodies), stack_load_ / weight_on_a_face);
    const float of_contacts = std::max(contact_strain_, stack_give_ * std::max(1 / allowed_squeeze, height * height));
    float of_joints = joint_strain_;
    if (anchors_ > 0) {
        // What hangs between two anchors pulls on each with more than half its weight.
        const std::uint32_t spans = (anchors_ + 1) / 2;
        const float share = weight_ / static_cast<float>(spans);
        of_joints = std::max(
            {of_joints, share * swing_factor * stretch_per_newton_, share * length_ / 8 * bend_per_newton_metre_});
    }
    const auto strain_at = [&](int doublings) {
        const float share = 1 / static_cast<float>(1 << doublings);
        return std::max(of_contacts * share * share, joint_stiffness(h * share).deflection(of_joints));
    };

    int needed = 0;
    while (needed < highest_substep_level && strain_at(needed) > 1) ++needed;
    if (needed >= level || strain_at(level - 1) > 0.5F) {
        level = std::max(level, static_cast<std::uint8_t>(needed));
        level_age = 0;
    } else if (++level_age >= (anchors_ > 0 ? steps_before_fewer_if_hanging : steps_before_fewer)) {
        --level;
        level_age = 0;
    }
    const auto work = [&] { return std::uint64_t{constraints} * static_cast<unsigned>(substeps) << level; };
    while (level > 0 && (work() > most_constraint_substeps || constraints == 0)) --level;
}

} // namespace sinew::substep
