#include "part_joints.hpp"

#include "body_axes.hpp"
#include "maths.hpp"

#include <algorithm>
#include <utility>

namespace sinew::fitting {
namespace {

using enum SegmentKind;

constexpr float degree = static_cast<float>(pi / 180);
constexpr float fullest_bend = 140 * degree;
/// How far clips may widen a limit. A somersault should not make a body boneless.
constexpr float most_widening = 10 * degree;
/// Beyond the usual range, for the rest pose.
constexpr float farthest_rest = 35 * degree;
/// Keeps a pose that must be allowed from lying right on its limit.
constexpr float margin = 3 * degree;

float angle_between(glm::vec3 a, glm::vec3 b) {
    return static_cast<float>(arc_tangent(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// The twist of a swing-twist decomposition.
float twist_about(glm::vec3 axis, glm::quat turn) {
    if (turn.w < 0) turn = -turn;
    return static_cast<float>(2 * arc_tangent(glm::dot(axis, glm::vec3(turn.x, turn.y, turn.z)), turn.w));
}

/// The axis that the clips bend a joint about, if they clearly agree on one.
std::optional<glm::vec3> seen_axis(const JointSite& site, glm::vec3 upper) {
    glm::vec3 sum(0);
    float total = 0;
    float most = 0;
    for (const glm::quat turn : site.seen_turns) {
        const glm::vec3 bend = rotation_vector(rotation_between(upper, turn * site.segment.direction));
        sum += bend * glm::length(bend);
        total += glm::dot(bend, bend);
        most = std::max(most, angle_between(site.segment.direction, turn * site.segment.direction));
    }
    // Too little bending to go by, or about axes that disagree: for a single axis, the sum is as long as `total`.
    if (most < 20 * degree || glm::length(sum) <= 0.7F * total) return std::nullopt;
    return glm::normalize(sum);
}

RagdollJoint hinge(const JointSite& site, const BodyPlan& plan) {
    const glm::vec3 lower = site.segment.direction;
    const glm::vec3 upper = direction_or(site.own.position - site.parent.position, lower);
    const glm::vec3 by_shape = direction_or(glm::cross(upper, site.segment.fold), glm::cross(plan.up, plan.forward));
    const glm::vec3 axis = seen_axis(site, upper).value_or(by_shape);

    // Angles count from the rest pose, which may be bent already.
    const auto bent = static_cast<float>(
        arc_tangent(glm::dot(glm::cross(upper, lower), axis), glm::dot(across(upper, axis), across(lower, axis))));
    const Limit usual{std::min(-bent, 0.0F), std::max(fullest_bend - bent, 0.0F)};
    Limit limit = usual;
    for (const glm::quat turn : site.seen_turns) {
        const float angle = std::clamp(twist_about(axis, turn), usual.min - most_widening, usual.max + most_widening);
        limit = {std::min(limit.min, angle), std::max(limit.max, angle)};
    }
    return {JointType::Hinge, frames_along(axis, site.parent, site.own), {{JointAxis::TurnX, limit}}};
}

struct Cone {
    glm::vec3 middle;
    float swing; ///< Degrees to each side, as is the twist.
    float twist;
};

/// A range of motion is seldom centred on the rest pose: a spine or a hip bends farther forward than back.
Cone cone_of(const JointSite& site, const BodyPlan& plan) {
    const glm::vec3 rest = site.segment.direction;
    const glm::vec3 stoop = plan.is_on_all_fours() ? glm::vec3(0) : across(plan.forward, rest);
    switch (site.segment.kind) {
    case Spine:
        return {rest + 0.15F * stoop, 20, 15};
    case Neck:
        return {rest + 0.1F * stoop, 35, 35};
    case NeckLink:
        return {rest + 0.1F * stoop, 25, 20};
    case Shoulder:
        return {site.outward + 0.4F * plan.forward - 0.5F * plan.up, 85, 50};
    case Wrist:
        return {rest, 40, 30};
    case Hip:
        return {0.2F * site.outward + 0.6F * plan.forward - plan.up, 52, 25};
    case Ankle:
        return {rest, 30, 15};
    case AnimalLegRoot:
        return {rest, 35, 15};
    case Wing:
        return {rest, 50, 20};
    case Socket:
        return {rest, 10, 10};
    case Tail:
    case Elbow:
    case Knee:
        break;
    }
    return {rest, 35, 15};
}

RagdollJoint cone_twist(const JointSite& site, const BodyPlan& plan) {
    const Cone cone = cone_of(site, plan);
    const glm::vec3 rest = site.segment.direction;
    // A limb that rests far outside the usual range, as a bat's foot does, is no arm or leg that it would suit.
    const bool is_unusual = angle_between(rest, cone.middle) > cone.swing * degree + farthest_rest;
    const glm::vec3 middle = is_unusual ? rest : glm::normalize(cone.middle);
    const glm::quat to_middle = rotation_between(rest, middle);

    float swing = std::max(cone.swing * degree, angle_between(rest, middle) + margin);
    if (site.segment.kind == Tail && site.continues_a_chain) {
        // What is modelled coiled or reared must be able to lie straight.
        const float bend = angle_between(rest, direction_or(site.own.position - site.parent.position, rest));
        swing = std::max(swing, std::min(bend + margin, 90 * degree));
    }
    // A wing that is modelled spread out is folded in many clips, and must not spring open as the figure goes limp.
    const float widest = swing + (site.segment.kind == Wing ? 7.0F : 1.0F) * most_widening;
    const float twist = cone.twist * degree;
    Limit twists{-twist, twist};
    for (const glm::quat turn : site.seen_turns) {
        swing = std::clamp(angle_between(turn * rest, middle) + margin, swing, widest);
        const float angle = twist_about(rest, glm::conjugate(to_middle) * turn);
        twists = {std::clamp(angle - margin, -twist - most_widening, twists.min),
                  std::clamp(angle + margin, twists.max, twist + most_widening)};
    }

    JointFrames frames = frames_along(rest, site.parent, site.own);
    frames.a.rotation =
        normalized(glm::conjugate(site.parent.rotation) * to_middle * site.parent.rotation * frames.a.rotation);
    return {JointType::ConeTwist, frames, {{JointAxis::TurnX, twists}, {JointAxis::SwingOfX, Limit{.max = swing}}}};
}

} // namespace

RagdollJoint fit_joint(const JointSite& site, const BodyPlan& plan) {
    return site.segment.kind == Elbow || site.segment.kind == Knee ? hinge(site, plan) : cone_twist(site, plan);
}

RagdollJoint plain_joint(glm::vec3 direction, const Pose& parent, const Pose& own) {
    return cone_twist({{0, Tail, direction}, parent, own, {}, {}}, {});
}

void swap_ends(RagdollJoint& joint) {
    std::swap(joint.frames.a, joint.frames.b);
    for (AxisControl& control : joint.controls) {
        if (control.axis > JointAxis::TurnZ) continue;
        if (control.limit) control.limit->max = -std::exchange(control.limit->min, -control.limit->max);
        if (control.motor) {
            control.motor->target_position *= -1;
            control.motor->target_velocity *= -1;
        }
    }
}

JointFrames frames_along(glm::vec3 axis, const Pose& parent, const Pose& own) {
    const Pose frame{own.position, rotation_between({1, 0, 0}, axis)};
    return {to_local(parent, frame), to_local(own, frame)};
}

} // namespace sinew::fitting
