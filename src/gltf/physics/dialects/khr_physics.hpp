#pragma once

#include "joint_rules.hpp"
#include "shape_table.hpp"
#include "surface_tables.hpp"

#include <string_view>

// The reader of Khronos's dialect. docs/gltf.md lists the layouts that its drafts have had.

namespace sinew::gltf {

inline constexpr std::string_view khr_physics = "KHR_physics_rigid_bodies";
/// What fastgltf writes on nodes.
inline constexpr std::string_view khr_physics_misspelt = "KHR_physics_rigid_body";

/// Whether geometry.shape is an index into the `shapes` of glTF 2.1.
bool has_core_shapes(const JsonView& root);

/// Reads every layout of KHR_physics_rigid_bodies. They have no version, so each object is told by its keys.
class KhrReader {
public:
    KhrReader(MeshShapes& meshes, const ReadContext& context);

    /// The node's object of this extension, which may be absent.
    static JsonView json_of(const JsonView& node);
    NodePhysics read(NodeIndex node);

private:
    Collider read_volume(NodeIndex node, const JsonView& json);
    Collider read_geometry(NodeIndex node, const JsonView& json);
    Trigger read_trigger(NodeIndex node, const JsonView& json);

    ReadContext context_;
    MeshShapes* meshes_;
    ShapeTable shapes_;
    ShapeTable older_shapes_;
    SurfaceTables surfaces_;
    Table<JointRules> joint_rules_;
};

/// The nodes that a compound trigger lists. `json_of` gives a node's physics.
std::vector<NodeIndex> read_trigger_members(NodeIndex node, const JsonView& list, JsonView (*json_of)(const JsonView&),
                                            const ReadContext& context);

} // namespace sinew::gltf
