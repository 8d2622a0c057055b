#include "balance/balance.hpp"
#include "joints/joint_model.hpp"
#include "loose_hinges.hpp"
#include "maths.hpp"
#include "ragdoll.hpp"

#include <algorithm>

// Ragdoll: its motors, how its joints give way to the animation, and which of its parts collide.

namespace sinew {
namespace {

// rad/s at which a joint's limits move: back to where they belong, or to keep up with the animation.
constexpr float limp_slack_speed = 2;
constexpr float powered_slack_speed = 20;
/// rad/s. An animation that turns a joint faster has jumped.
constexpr float fastest_aim = 40;
/// Ticks between looks at the parts that overlap. Each look is a shape query, and a late one does no harm.
constexpr std::uint64_t tangle_interval = 4;

/// The turn of the parent's frame that brings a rotation of the joint within its limits. It projects onto each
/// limit in turn by a Newton step, error * gradient / |gradient|^2 (nonlinear Gauss-Seidel). A step is at most 0.5 rad,
/// as far as the gradient holds, so 12 passes can undo a half turn twice over.
glm::quat slack_for(const JointModel& joint, glm::quat rotation, bool loose = false) {
    glm::quat inside = rotation;
    for (int pass = 0; pass < 12; ++pass) {
        bool moved = false;
        for (const AxisControl& control : joint.limits) {
            if (loose && control.axis != JointAxis::TurnX) continue;
            const Measure measured = measure_control(control, {{}, inside}, joint.twist_axis, 0);
            const float error = measured.value - std::clamp(measured.value, control.limit->min, control.limit->max);
            const float steepness = glm::dot(measured.gradient, measured.gradient);
            if (std::abs(error) < 1e-4F || steepness < 1e-6F) continue;
            const float step = std::clamp(error, -0.5F, 0.5F) / steepness;
            inside = glm::normalize(from_rotation_vector(measured.gradient * -step) * inside);
            moved = true;
        }
        if (!moved) break;
    }
    return inside == rotation ? no_rotation : glm::normalize(rotation * glm::conjugate(inside));
}

glm::quat approach(glm::quat from, glm::quat to, float most) {
    if (from == to) return to;
    const glm::vec3 way = rotation_vector(to * glm::conjugate(from));
    const float angle = glm::length(way);
    return angle <= most ? to : glm::normalize(from_rotation_vector(way * (most / angle)) * from);
}

glm::quat rotation_of(const JointModel& joint, glm::quat on_parent) {
    return glm::conjugate(joint.frames.a.rotation) * on_parent * joint.frames.b.rotation;
}

} // namespace

/// So that a pose outside the limits is eased into them, rather than thrown.
void Ragdoll::widen_limits(std::uint32_t part) {
    const std::uint32_t parent = model_.bones[part].parent;
    if (parent == no_index || pose_.bones[parent].lost) return;
    const Pose on_parent =
        to_local(core_.body_pose(state_.parts[parent].body), core_.body_pose(state_.parts[part].body));
    const JointModel& joint = model_.joints[part];
    state_.parts[part].slack = slack_for(joint, rotation_of(joint, on_parent.rotation));
}

/// The anchor goes where the nodes have it, since a clip also moves those between two parts, such as a collarbone.
Pose Ragdoll::joint_frame(std::uint32_t part) const {
    const JointModel& joint = model_.joints[part];
    Pose frame{joint.frames.a.position, joint.frames.a.rotation * state_.parts[part].slack};
    if (!joint.anchored) return frame;
    const PartState& parent = state_.parts[model_.bones[part].parent];
    frame.position = to_world(pose_.bones[part].on_parent, joint.frames.b.position);
    if (const float hold = view().acting_mode(model_.bones[part].parent) == RagdollMode::Limp ? 1 : parent.hold.value();
        hold > 0) {
        const glm::vec3 held = to_world(pose_of(state_.held_bones[part]), joint.frames.b.position);
        frame.position = mixed(frame.position, held, hold);
    }
    return frame;
}

bool Ragdoll::drives_joint(std::uint32_t part) const {
    return pose_.bones[part].simulated && view().acting_mode(part) != RagdollMode::Limp &&
           state_.parts[part].strength > 0;
}

/// A powered joint is a critically damped PD controller, with damping = 2 sqrt(stiffness * inertia), and the speed of
/// the animation as its target velocity. `dt` is 0 for a part that has just changed its mode.
void Ragdoll::drive_joint(std::uint32_t index, float dt, glm::quat on_parent, float tone) {
    PartState& part = state_.parts[index];
    WorldCore& world = core_.world_core;
    if (!world.holds(world.state.joints.edges(), part.joint)) return;
    const JointModel& joint = model_.joints[index];
    call::AimJoint call{part.joint, {}, joint.limp_motors};
    const bool driven = drives_joint(index) && tone != 0;
    // A reflex stays within the limits, as no artist has asked for more.
    const bool follows_clip = driven && posture() != Posture::Falling;
    glm::quat wanted = rotation_of(joint, on_parent);
    const bool was_loose = is_loose_hinge(view(), index);
    const bool loose = follows_clip && (was_loose || strains_hinge(joint, wanted));
    if (loose != was_loose) set_hinge_loose(view(), index, loose);
    if (was_loose && !loose) widen_limits(index);

    if (!driven) {
        part.slack = approach(part.slack, no_rotation, limp_slack_speed * dt);
        call.frame_a = joint_frame(index);
        const bool settled = !part.aim && call.frame_a == world.state.joints[part.joint.index()].value.frames.a;
        if (settled && dt > 0) return;
        // Only a change of mode takes a motor of the user's away.
        for (const AxisControl& control : world.state.joints[part.joint.index()].value.controls) {
            const auto turn = static_cast<std::size_t>(control.axis) - static_cast<std::size_t>(JointAxis::TurnX);
            if (!part.aim && dt > 0 && control.motor && turn < call.motors.size()) call.motors[turn] = *control.motor;
        }
        part.aim.reset();
    } else {
        const glm::quat last_slack = part.slack;
        const glm::quat needed = slack_for(joint, wanted, loose);
        if (!follows_clip) {
            part.slack = approach(part.slack, no_rotation, limp_slack_speed * dt);
            wanted = part.slack * glm::conjugate(needed) * wanted;
        } else {
            part.slack = approach(part.slack, needed, powered_slack_speed * dt);
        }
        call.frame_a = joint_frame(index);
        const Pose target{{}, glm::conjugate(part.slack) * wanted};
        // Nor does the hit that felled a figure numb the arms that are to catch it.
        const float left = follows_clip ? firmness(part) : 1;
        const float stiffness = joint.stiffness * part.strength * tone * left * left;
        const glm::vec3 last = part.aim.value_or(glm::vec3(0));
        glm::vec3 aim(0);
        for (int axis = 0; axis < 3; ++axis) {
            const std::optional<AxisControl>& own = joint.turns[static_cast<std::size_t>(axis)];
            if (!own && !loose) continue;
            const AxisControl sideways{axis_after(JointAxis::TurnX, axis)};
            const AxisControl* turn = own ? &*own : &sideways;
            // Not even a weak knee bends sideways.
            const float firm = own ? stiffness : std::max(stiffness, joint.stiffness);
            const float damping = 2 * (own ? part.damping : 1) * std::sqrt(firm * joint.inertia);
            aim[axis] = measure_control(*turn, target, joint.twist_axis, last[axis]).value;
            // Beyond a limit the frame turns rather than the aim, but the part has to keep up all the same.
            const float in_last_frame =
                part.slack == last_slack
                    ? aim[axis]
                    : measure_control(*turn, {{}, glm::conjugate(last_slack) * wanted}, joint.twist_axis, last[axis])
                          .value;
            const float speed = part.aim && dt > 0 && (own || was_loose) ? (in_last_frame - last[axis]) / dt : 0;
            call.motors[static_cast<std::size_t>(axis)] = {aim[axis], std::abs(speed) < fastest_aim ? speed : 0, firm,
                                                           damping};
        }
        part.aim = aim;
    }
    core_.note(world.run("set_ragdoll", call));
}

/// The ragdoll's other parts that this one is inside of, but for its parent and children.
std::vector<std::uint32_t> Ragdoll::overlapping(std::uint32_t part, bool padded) const {
    const BodyId body = state_.parts[part].body;
    std::vector<std::uint32_t> found;
    if (!core_.world.contains(body)) return found;
    // A shape that cannot be asked about, such as a mesh, is found from the other side.
    const Shape& shape = padded ? model_.padded[part] : core_.world_core.state.bodies[body.index()].config.shape;
    // These always overlap it, and the deeper an overlap, the longer its test takes.
    std::vector<BodyId>& joined = view().scratch().ignored;
    joined.clear();
    for (std::uint32_t other = 0; other < model_.part_count(); ++other) {
        if (other == part || model_.bones[other].parent == part || model_.bones[part].parent == other)
            joined.push_back(state_.parts[other].body);
    }
    const std::span<const BodyId> bodies = view().overlapping(shape, core_.body_pose(body), joined);
    for (std::uint32_t other = 0; other < model_.part_count(); ++other) {
        if (std::ranges::contains(bodies, state_.parts[other].body)) found.push_back(other);
    }
    return found;
}

void Ragdoll::set_up_collision() {
    const SelfCollision rule = core_.instances[pose_.instance].asset->desc.ragdolls[place_].self_collision;
    const auto set_apart = [&](std::uint32_t a, std::uint32_t b) {
        view().set_ignored(state_.parts[a].body, state_.parts[b].body, true);
    };
    for (std::uint32_t part = 0; part < model_.part_count(); ++part) {
        if (rule == SelfCollision::None) {
            for (std::uint32_t other = 0; other < part; ++other) set_apart(other, part);
        } else {
            for (const std::uint32_t other : overlapping(part)) set_apart(other, part);
            // Parts that only meet at a seam of the skin, such as a shoulder and a neck, would jam their joints.
            const std::uint32_t parent = model_.bones[part].parent;
            for (const std::uint32_t other : overlapping(part, true)) {
                const std::uint32_t above = model_.bones[other].parent;
                const bool are_two_joints_apart = above == parent ||
                                                  (parent != no_index && model_.bones[parent].parent == other) ||
                                                  (above != no_index && model_.bones[above].parent == part);
                if (are_two_joints_apart) set_apart(other, part);
            }
        }
    }
}

void Ragdoll::find_tangles(std::uint32_t part) {
    for (const std::uint32_t other : overlapping(part)) {
        if (view().set_ignored(state_.parts[part].body, state_.parts[other].body, true))
            state_.tangled.push_back({part, other});
    }
}

void Ragdoll::loosen_tangles() {
    if (core_.world.tick_count() % tangle_interval != 0) return;
    const auto moves = [&](std::uint32_t part) {
        const BodyId body = state_.parts[part].body;
        return pose_.bones[part].simulated && !core_.world_core.state.bodies[body.index()].reported_asleep;
    };
    const auto keeps_to_clip = [&](std::uint32_t part) {
        return state_.parts[part].weakness == 0 && view().acting_mode(part) != RagdollMode::Limp;
    };
    std::erase_if(state_.tangled, [&](std::array<std::uint32_t, 2> pair) {
        const auto [a, b] = pair;
        if (pose_.bones[a].simulated || pose_.bones[b].simulated) {
            if (!moves(a) && !moves(b)) return false;
            // A clip that has taken one through the other will do so again, and they would meet for a tick each time.
            if (!state_.followed.empty() && keeps_to_clip(a) && keeps_to_clip(b)) return false;
            // Parts that follow a clip into each other need room, or they would only meet again.
            const BodyId body = state_.parts[a].body;
            if (!pose_.bones[a].lost) {
                const Shape& own = core_.world_core.state.bodies[body.index()].config.shape;
                const Shape& shape = state_.followed.empty() ? own : model_.padded[a];
                if (view().overlaps(shape, core_.body_pose(body), state_.parts[b].body)) return false;
            }
        }
        view().set_ignored(state_.parts[a].body, state_.parts[b].body, false);
        return true;
    });
}

} // namespace sinew
