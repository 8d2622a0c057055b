#pragma once

#include "joint_rules.hpp"
#include "shape_table.hpp"
#include "surface_tables.hpp"

#include <map>
#include <string_view>

// The reader of the dialect of the Open Metaverse Interoperability group. docs/gltf.md says how it differs from
// Khronos's.

namespace sinew::gltf {

inline constexpr std::string_view omi_body = "OMI_physics_body";
inline constexpr std::string_view omi_shape = "OMI_physics_shape";
inline constexpr std::string_view omi_joint = "OMI_physics_joint";

/// Reads Godot's three extensions, in the layouts since September 2023.
class OmiReader {
public:
    OmiReader(MeshShapes& meshes, const ReadContext& context);

    NodePhysics read(NodeIndex node);

private:
    void gather_unlisted_members();
    BodyDesc read_motion(NodeIndex node, const JsonView& json);
    Collider read_volume(NodeIndex node, const JsonView& json);
    Trigger read_trigger(NodeIndex node, const JsonView& json);
    Joint read_older_joint(NodeIndex node, const JsonView& json);

    ReadContext context_;
    ShapeTable shapes_;
    SurfaceTables surfaces_;
    Table<JointRules> joint_rules_;
    Table<std::vector<AxisControl>> constraints_;
    /// By the node of a trigger that has neither a shape nor a list: the triggers below it.
    std::map<NodeIndex, std::vector<NodeIndex>> unlisted_members_;
};

} // namespace sinew::gltf
