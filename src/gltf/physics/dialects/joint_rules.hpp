#pragma once

#include "container/table.hpp"
#include "physics/node_physics.hpp"

// A glTF joint's limits and drives, as AxisControls. Hard limits on one axis are intersected.

namespace sinew::gltf {

/// They have the same keys, and differ in what a stiffness can be.
enum class JointDialect : std::uint8_t { Khr, Omi };

/// One for its linear axes and one for its angular, where it has them.
std::vector<JointAxis> axes_of_limit(const JsonView& json);
JointAxis axis_of_drive(const JsonView& json);

/// Reads one entry of physicsJoints.
JointRules read_joint_rules(const JsonView& json, JointDialect dialect, Warnings& warnings);

/// Reads one of the `constraints` that OMI_physics_joint had before physicsJoints. It limits each axis by itself.
std::vector<AxisControl> read_omi_constraint(const JsonView& json, Warnings& warnings);

/// A node's joint that has a connectedNode.
Joint read_joint(const JsonView& json, NodeIndex node, Table<JointRules>& rules, const ReadContext& context);

} // namespace sinew::gltf
