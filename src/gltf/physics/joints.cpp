#include "joints.hpp"

#include "joints/joint_model.hpp"
#include "maths.hpp"

#include <utility>

namespace sinew::gltf {
namespace {

/// -1 if those signs of scale mirror space.
double handedness(glm::dvec3 signs) {
    return signs.x * signs.y * signs.z;
}

/// A joint's frames cannot be mirrored, so a's mirroring goes into the signs of its controls.
AxisControl in_world_units(AxisControl control, glm::dvec3 mirror, float scale) {
    const bool angular = is_angular(control.axis);
    const float sign = mirrored_sign(control.axis, mirror);
    const float factor = sign * (angular ? 1 : scale);
    if (control.limit) {
        control.limit->min *= factor;
        control.limit->max *= factor;
        if (sign < 0) std::swap(control.limit->min, control.limit->max);
    }
    if (control.motor) {
        control.motor->target_position *= factor;
        control.motor->target_velocity *= sign;
    }
    return control;
}

/// The half turn, if any, that mirrors b's axes as a's are. No turn can match frames of opposite hand.
glm::quat matching_turn(glm::dvec3 mirror_a, glm::dvec3 mirror_b) {
    const glm::dvec3 difference = mirror_a * mirror_b;
    return handedness(difference) < 0 ? no_rotation : to_quaternion(scaled_columns(glm::dmat3(1), difference));
}

} // namespace

float mirrored_sign(JointAxis axis, glm::dvec3 mirror) {
    if (axis > JointAxis::TurnZ) return 1;
    return static_cast<float>(mirror[static_cast<int>(axis) % 3] * (is_angular(axis) ? handedness(mirror) : 1));
}

std::vector<std::optional<NodeIndex>> body_nodes(std::span<const NodeDesc> nodes, const Hierarchy& hierarchy,
                                                 std::span<const SceneBodyDesc> bodies) {
    std::vector<std::optional<NodeIndex>> owners(nodes.size());
    for (const SceneBodyDesc& desc : bodies) {
        if (desc.node && !desc.body.trigger) owners[*desc.node] = desc.node;
    }
    for (const NodeIndex node : hierarchy.order()) {
        if (const auto parent = nodes[node].parent; parent && !owners[node]) owners[node] = owners[*parent];
    }
    return owners;
}

std::vector<SceneJointDesc> assemble_joints(const Nodes& nodes, std::span<const NodePhysics> physics,
                                            std::span<const SceneBodyDesc> bodies, float scale, Warnings& warnings) {
    const std::vector<std::optional<NodeIndex>> owners = body_nodes(nodes.descs, nodes.hierarchy, bodies);
    std::vector<SceneJointDesc> joints;
    for (const NodePhysics& entry : physics) {
        if (!entry.joint) continue;
        const NodeIndex first = entry.joint->first_node.value_or(entry.node);
        const NodeIndex other = entry.joint->connected_node;
        if (owners[first] == owners[other]) {
            warnings.push_back(text("{}: is left out, as {} and {} are both {}", entry.joint->pointer,
                                    nodes.label(first), nodes.label(other),
                                    owners[other] ? "on one body" : "fixed in the world"));
            continue;
        }
        const NodeFrame& frame = nodes.hierarchy.frame(entry.node);
        const NodeFrame& other_frame = nodes.hierarchy.frame(other);
        const glm::dvec3 mirror = signs_of(frame.scale());
        const JointFrames frames =
            entry.joint->first_node
                ? JointFrames{frame.pose_in(nodes.hierarchy.frame(first)), frame.pose_in(other_frame)}
                : JointFrames{.b = {.rotation = matching_turn(mirror, signs_of(other_frame.scale()))}};
        for (std::vector<AxisControl> controls : entry.joint->rules) {
            for (AxisControl& control : controls) control = in_world_units(control, mirror, scale);
            if (const auto checked = checked_controls(JointType::SixDof, controls); !checked) {
                refuse("{}: at a scale of {}: {}", entry.joint->pointer, scale, checked.error().message);
            }
            joints.push_back({.type = JointType::SixDof,
                              .a = first,
                              .b = other,
                              .frames = frames,
                              .controls = std::move(controls),
                              .collide = entry.joint->collide});
        }
    }
    return joints;
}

} // namespace sinew::gltf
