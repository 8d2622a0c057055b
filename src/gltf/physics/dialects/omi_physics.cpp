#include "omi_physics.hpp"

#include "khr_physics.hpp"

#include <algorithm>

namespace sinew::gltf {
namespace {

JsonView omi_body_of(const JsonView& node) {
    return node.extension(omi_body);
}

JointRules read_omi_rules(const JsonView& json, Warnings& warnings) {
    return read_joint_rules(json, JointDialect::Omi, warnings);
}

MotionType read_motion_type(const JsonView& json, Warnings& warnings) {
    if (!json) {
        json.warn(warnings, "is missing, so the body is dynamic");
        return MotionType::Dynamic;
    }
    // Godot also takes the names of its own kinds of body.
    const std::string_view type = json.string();
    if (type == "static") return MotionType::Static;
    if (type == "kinematic" || type == "animatable" || type == "character") return MotionType::Kinematic;
    if (type == "dynamic" || type == "rigid" || type == "vehicle") return MotionType::Dynamic;
    json.refuse("is {:?}, but must be static, kinematic or dynamic", type);
}

} // namespace

OmiReader::OmiReader(MeshShapes& meshes, const ReadContext& context)
    : context_(context), shapes_(context.root.extension(omi_shape)["shapes"], ShapeDialect::Omi, meshes, context),
      surfaces_(context.root.extension(omi_body), CombineMode::Average, context),
      joint_rules_(context.root.extension(omi_joint)["physicsJoints"], read_omi_rules, context),
      constraints_(context.root.extension(omi_joint)["constraints"], read_omi_constraint, context) {
    gather_unlisted_members();
}

/// Before trigger.nodes, a trigger with no shape stood for those below it, down to the next body.
void OmiReader::gather_unlisted_members() {
    const JsonView table = context_.root["nodes"];
    std::vector<std::optional<NodeIndex>> groups(table.size());
    for (const NodeIndex node : context_.nodes.hierarchy.order()) {
        const JsonView json = omi_body_of(table[node]);
        const auto parent = context_.nodes.descs[node].parent;
        if (parent && !json["motion"]) groups[node] = groups[*parent];
        const JsonView trigger = json["trigger"];
        if (!trigger) continue;
        if (trigger["nodes"].size() != 0) {
            groups[node].reset();
        } else if (!trigger["shape"].names_an_entry()) {
            groups[node] = node;
        } else if (groups[node]) {
            unlisted_members_[*groups[node]].push_back(node);
        }
    }
}

NodePhysics OmiReader::read(NodeIndex node) {
    const JsonView owner = context_.root["nodes"][node];
    const JsonView json = omi_body_of(owner);
    json.warn_of_other_keys(context_.warnings, {"motion", "collider", "trigger"});
    NodePhysics physics{.node = node, .pointer = json.pointer()};
    if (const JsonView motion = json["motion"]) physics.motion = read_motion(node, motion);
    if (const JsonView collider = json["collider"]) {
        collider.warn_of_other_keys(context_.warnings, {"shape", "physicsMaterial", "collisionFilter"});
        physics.collider = read_volume(node, collider);
    }
    if (const JsonView trigger = json["trigger"]) physics.trigger = read_trigger(node, trigger);
    if (const JsonView joint = owner.extension(omi_joint)) {
        const bool is_older = joint["constraints"] || joint["nodeA"];
        physics.joint = is_older ? read_older_joint(node, joint) : read_joint(joint, node, joint_rules_, context_);
    }
    return physics;
}

BodyDesc OmiReader::read_motion(NodeIndex node, const JsonView& json) {
    json.warn_of_other_keys(context_.warnings, {"type", "mass", "centerOfMass", "inertiaDiagonal", "inertiaOrientation",
                                                "linearVelocity", "angularVelocity", "gravityFactor"});
    BodyDesc body{.motion = read_motion_type(json["type"], context_.warnings)};
    if (body.motion == MotionType::Static) return body;

    body.linear_velocity = json["linearVelocity"].vector_or(glm::vec3(0));
    body.angular_velocity = json["angularVelocity"].vector_or(glm::vec3(0));
    const glm::quat turn = context_.nodes.hierarchy.frame(node).pose().rotation;
    const auto is_turned = [&](glm::vec3 v) { return glm::length(turn * v - v) > 1e-4F * glm::length(v); };
    if (is_turned(body.linear_velocity) || is_turned(body.angular_velocity)) {
        json.warn(context_.warnings,
                  "its velocities are taken along the node's turned axes, as in {}; {} does not "
                  "say whether it means those or the world's",
                  khr_physics, omi_body);
    }

    body.gravity_factor = json["gravityFactor"].number_or(1);
    const bool needs_mass = body.motion == MotionType::Dynamic || json["mass"].number_or(1) != 0;
    body.mass = needs_mass ? json["mass"].positive_or(1) : 1;
    body.center_of_mass = json["centerOfMass"].vector_or(glm::vec3(0));
    const JsonView diagonal = json["inertiaDiagonal"];
    if (Inertia inertia{diagonal.vector_or(glm::vec3(0)), json["inertiaOrientation"].rotation()};
        inertia.moments != glm::vec3(0)) {
        for (int axis = 0; axis < 3; ++axis) inertia.moments[axis] = diagonal[axis].not_negative_or(0);
        body.inertia = inertia;
    }
    return body;
}

Collider OmiReader::read_volume(NodeIndex node, const JsonView& json) {
    const JsonView shape = json["shape"];
    return surfaces_.with_material_and_filter(shape.names_an_entry() ? shapes_.collider(shape, node) : Collider{}, json,
                                              node);
}

Trigger OmiReader::read_trigger(NodeIndex node, const JsonView& json) {
    json.warn_of_other_keys(context_.warnings, {"shape", "nodes", "collisionFilter"});
    Trigger trigger{read_volume(node, json), read_trigger_members(node, json["nodes"], omi_body_of, context_)};
    if (trigger.members.empty() && !json["shape"].names_an_entry()) {
        trigger.members = std::move(unlisted_members_[node]);
        if (trigger.members.empty()) json.warn(context_.warnings, "has no shape at or below it, and is left out");
    }
    return trigger;
}

Joint OmiReader::read_older_joint(NodeIndex node, const JsonView& json) {
    json.warn_of_other_keys(context_.warnings, {"constraints", "nodeA", "nodeB"});
    std::vector<AxisControl> controls;
    for (const JsonView& reference : json["constraints"].items()) {
        for (const AxisControl& control : constraints_.at(reference, node)) {
            std::erase_if(controls, [&](const AxisControl& earlier) { return earlier.axis == control.axis; });
            controls.push_back(control);
        }
    }
    const JsonView table = context_.root["nodes"];
    return {.pointer = json.pointer(),
            .connected_node = json["nodeB"].index_into(table),
            .first_node = json["nodeA"].index_into(table),
            .rules = {std::move(controls)}};
}

} // namespace sinew::gltf
