#include "ragdoll_model.hpp"

#include "bodies/body_checks.hpp"
#include "bodies/mass.hpp"
#include "checks.hpp"
#include "joints/joint_model.hpp"
#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Of the torque that the Earth's gravity puts on a limb that is held out. It lets a fallen figure come to rest.
constexpr float friction_share = 0.08F;
// A powered joint is stiff enough for both: to swing back at this many rad/s, and to sag by no more radians than this.
constexpr float recovery_rate = 40;
constexpr float largest_sag = 0.015F;
/// Of the inertia of all that hangs from a part. With less of its own, the solver falls behind and the limb rings.
constexpr float least_inertia_share = 0.03F;

/// The size of a padded shape, as a multiple of its part's: enough to bridge the gap that fitted shapes leave at a
/// seam.
constexpr float padding = 1.15F;

Shape padded_shape(const BodyDesc& body) {
    if (body.shape.empty()) return {};
    const glm::vec3 center = resolve_mass({.shape = body.shape, .mass = 1}).center_of_mass;
    return Compound{{{.shape = body.shape, .position = center * (1 - padding), .scale = glm::vec3(padding)}}};
}

Result<> check_part(const RagdollPart& part, std::size_t index) {
    if (index == 0 && part.parent) return bad_argument("it has a parent, but the first part is the hips");
    if (index > 0 && !(part.parent && *part.parent < index)) return bad_argument("its parent must be an earlier part");
    if (part.body.trigger) return bad_argument("a trigger cannot be a part");
    BodyDesc body = part.body;
    body.motion = MotionType::Dynamic;
    SINEW_TRY(check_body(body));
    if (index == 0) return {};
    SINEW_TRY(check_pose(part.joint.frames.a));
    SINEW_TRY(check_pose(part.joint.frames.b));
    SINEW_TRY(checked_controls(part.joint.type, part.joint.controls));
    return {};
}

Result<> check_ragdoll(const RagdollDesc& desc, std::span<const NodeDesc> nodes, std::vector<bool>& is_bone) {
    if (desc.parts.empty()) return bad_argument("it has no parts");
    SINEW_TRY(check_direction("forward", desc.forward));
    SINEW_TRY(check_enum("self_collision", desc.self_collision, SelfCollision::Distant));
    std::vector<NodeIndex> bones;
    for_each_bone(desc, [&](NodeIndex node) { bones.push_back(node); });
    for (const NodeIndex node : bones) {
        if (node >= nodes.size()) return bad_argument("it names node {}, but there are {} nodes", node, nodes.size());
        if (is_bone[node]) return bad_argument("{} is already a part or a rider", node_label(nodes, node));
        is_bone[node] = true;
    }
    for (std::size_t i = 0; i < desc.parts.size(); ++i) {
        const Result<> checked = check_part(desc.parts[i], i);
        if (!checked) return within(text("the part of {}", node_label(nodes, desc.parts[i].node)), checked.error());
    }
    return {};
}

bool is_hard(const std::optional<Limit>& limit) {
    return limit && limit->stiffness == infinity;
}

JointModel model_joint(const RagdollJoint& desc, float mass, float inertia) {
    using enum JointAxis;
    // A point joint takes no motors, and a cone-twist with no limits is otherwise the same.
    JointModel joint{.type = desc.type == JointType::Point ? JointType::ConeTwist : desc.type,
                     .frames = {{desc.frames.a.position, normalized(desc.frames.a.rotation)},
                                {desc.frames.b.position, normalized(desc.frames.b.rotation)}},
                     .inertia = inertia};
    joint.controls = checked_controls(joint.type, desc.controls).value();
    const std::vector<AxisControl> all = all_controls(joint.type, joint.controls);
    joint.twist_axis = twist_axis_of(joint.type, all);
    const auto is_locked = [&](JointAxis axis) {
        const auto control = std::ranges::find(all, axis, &AxisControl::axis);
        return control != all.end() && is_hard(control->limit) && control->limit->min == control->limit->max;
    };
    joint.anchored = is_locked(MoveX) && is_locked(MoveY) && is_locked(MoveZ);
    for (const AxisControl& control : all) {
        if (is_angular(control.axis) && is_hard(control.limit)) joint.limits.push_back({control.axis, control.limit});
    }

    // m g r, with the radius of gyration r = sqrt(I / m) for the lever. A spring of stiffness k swings at sqrt(k / I),
    // and sags by that torque over k.
    const float weight_torque = 9.81F * std::sqrt(mass * inertia);
    joint.stiffness = std::max(inertia * recovery_rate * recovery_rate, weight_torque / largest_sag);
    const Motor friction = Motor::at_velocity(0, friction_share * weight_torque);
    for (int i = 0; i < 3 && joint.type != JointType::Distance; ++i) {
        const JointAxis axis = axis_after(TurnX, i);
        auto control = std::ranges::find(joint.controls, axis, &AxisControl::axis);
        if (is_locked(axis) && control != joint.controls.end()) control->motor.reset(); // It has nothing to move.
        if (is_locked(axis)) continue;
        if (control == joint.controls.end()) control = joint.controls.insert(control, {axis});
        if (!control->motor) control->motor = friction;
        joint.turns[static_cast<std::size_t>(i)] = *control;
        joint.limp_motors[static_cast<std::size_t>(i)] = *control->motor;
    }
    return joint;
}

/// Sums the mass of each limb, and its inertia about its joint by the parallel axis theorem.
void model_joints(RagdollModel& model, const RagdollDesc& desc, std::span<const NodeFrame> frames) {
    std::vector<MassProperties> masses;
    masses.reserve(desc.parts.size());
    for (const RagdollPart& part : desc.parts) masses.push_back(resolve_mass(part.body));
    model.joints.resize(desc.parts.size());
    for (std::uint32_t top = 1; top < desc.parts.size(); ++top) {
        const RagdollJoint& joint = desc.parts[top].joint;
        const glm::vec3 pivot = to_world(frames[model.bones[top].slot].pose(), joint.frames.b.position);
        double mass = 0;
        double inertia = 0;
        for (std::uint32_t part = top; part < desc.parts.size(); ++part) {
            if (!model.hangs_from(part, top)) continue;
            const glm::dvec3 arm = to_world(frames[model.bones[part].slot].pose(), masses[part].center_of_mass) - pivot;
            const double own_mass = std::min(masses[part].mass, largest_value);
            mass += own_mass;
            inertia += own_mass * glm::dot(arm, arm) + largest(masses[part].inertia.moments);
        }
        // The cap keeps the gains of motors in range for a part of infinite mass.
        model.joints[top] =
            model_joint(joint, static_cast<float>(std::min(mass, 1e9)), static_cast<float>(std::min(inertia, 1e9)));
        const Inertia& own = masses[top].inertia;
        const glm::vec3 moments = glm::max(own.moments, least_inertia_share * model.joints[top].inertia);
        if (moments != own.moments) model.joints[top].raised_inertia = Inertia{moments, own.orientation};
    }
}

void measure_stance(RagdollModel& model, std::span<const NodeFrame> frames) {
    const double root = frames[model.slots.first].origin.y;
    const glm::dvec3 hips = frames[model.bones[0].slot].origin;
    double lowest = hips.y;
    double reach = 0.1; // m, so that even a ragdoll of one node looks some way down for the ground.
    for (std::size_t i = 0; i < model.owners.size(); ++i) {
        if (model.owners[i] == no_index) continue;
        lowest = std::min(lowest, frames[model.slots.first + i].origin.y);
        reach = std::max(reach, glm::distance(frames[model.slots.first + i].origin, hips));
    }
    // Ankles and toes are a little above the ground, and a root that is so near to them stands on it.
    const auto is_at_root = [&] { return std::abs(lowest - root) < 0.5 * (hips.y - root); };
    // A leg may have no node below its hip, and then only its shape tells where it ends.
    for (std::size_t part = 0; part < model.physique.parts.size() && !is_at_root(); ++part) {
        const float bottom = model.physique.parts[part].clearance(frames[model.bones[part].slot].pose(), {}, {0, 1, 0});
        lowest = std::min<double>(lowest, bottom);
    }
    model.sole = is_at_root() ? 0 : static_cast<float>(lowest - root);
    model.reach = static_cast<float>(reach);
}

} // namespace

Result<> check_ragdolls(const SceneDesc& desc) {
    std::vector<bool> is_bone(desc.nodes.size());
    for (std::size_t i = 0; i < desc.ragdolls.size(); ++i) {
        const Result<> checked = check_ragdoll(desc.ragdolls[i], desc.nodes, is_bone);
        if (!checked) return within(text("ragdolls[{}]", i), checked.error());
    }
    return {};
}

RagdollModel model_ragdoll(const RagdollDesc& desc, Slot root, std::span<const Slot> ragdoll_roots,
                           const Skeleton& skeleton, std::span<const NodeFrame> frames) {
    RagdollModel model{.slots = skeleton.subtree(root)};
    model.owners.assign(model.slots.end - root, no_index);
    for (const RagdollPart& part : desc.parts) {
        model.owners[skeleton.slots[part.node] - root] = static_cast<std::uint32_t>(model.bones.size());
        model.bones.push_back({skeleton.slots[part.node], part.parent.value_or(no_index)});
        model.padded.push_back(padded_shape(part.body));
    }
    for (std::uint32_t part = 0; part < desc.parts.size(); ++part) {
        for (const NodeIndex rider : desc.parts[part].riders) {
            model.owners[skeleton.slots[rider] - root] = part;
            model.bones.push_back({skeleton.slots[rider], part});
        }
    }
    for (Slot slot = root + 1; slot < model.slots.end; ++slot) {
        std::uint32_t& owner = model.owners[slot - root];
        // A figure that sits on this one plays on when this one goes limp.
        if (owner != no_index || std::ranges::find(ragdoll_roots, slot) != ragdoll_roots.end()) continue;
        owner = model.owners[skeleton.links[slot].parent - root];
    }
    std::vector<Pose> rest;
    rest.reserve(desc.parts.size());
    for (std::size_t part = 0; part < desc.parts.size(); ++part) rest.push_back(frames[model.bones[part].slot].pose());
    model.physique = physique_of(desc, rest);
    measure_stance(model, frames);
    model_joints(model, desc, frames);
    return model;
}

} // namespace sinew
