#pragma once

#include "container/table.hpp"
#include "geometry/mesh_shapes.hpp"
#include "physics/node_physics.hpp"

#include <variant>

// The document's list of collision shapes, which colliders refer to by index.

namespace sinew::gltf {

/// The tables of shapes differ in their defaults, and in what a capsule's height means.
enum class ShapeDialect : std::uint8_t { Khr, Core, Omi };

/// The shapes of KHR_implicit_shapes, KHR_collision_shapes, glTF 2.1 or OMI_physics_shape.
class ShapeTable {
public:
    ShapeTable(JsonView json, ShapeDialect dialect, MeshShapes& meshes, const ReadContext& context);

    /// With no material or filter, and with no shape if its type is one that another extension adds.
    Collider collider(const JsonView& reference, NodeIndex node, bool wrap_in_hull = false);

    /// A mesh becomes a shape only when a node uses it, since that node may deform it.
    struct MeshEntry {
        JsonView json;
        bool convex = false;
    };
    using Entry = std::variant<Shape, MeshEntry>;

private:
    Table<Entry> entries_;
    MeshShapes* meshes_;
    JsonView nodes_;
};

} // namespace sinew::gltf
