#pragma once

#include "accessors.hpp"
#include "nodes.hpp"

#include <sinew/shape.hpp>

#include <map>
#include <utility>

namespace sinew::gltf {

/// Makes shapes of a document's meshes, once for each mesh. All that it is given must outlive it.
class MeshShapes {
public:
    MeshShapes(JsonView root, const Nodes& nodes, Accessors& accessors, Warnings& warnings)
        : root_(std::move(root)), nodes_(&nodes), accessors_(&accessors), warnings_(&warnings) {}

    // `reference` is the place that holds the index of the mesh or the node.

    Shape of_mesh(const JsonView& reference, bool convex);
    /// The meshes of the node and of those below it, in that node's own space.
    Shape of_node(const JsonView& reference, bool convex);

private:
    using Cache = std::map<std::pair<std::uint32_t, bool>, Shape>;

    void append_mesh(TriangleMesh& out, const JsonView& mesh, const NodeFrame& frame, bool convex);
    void warn_if_deformed(const JsonView& owner);
    Shape finish(TriangleMesh mesh, const JsonView& reference, bool convex);

    JsonView root_;
    const Nodes* nodes_;
    Accessors* accessors_;
    Warnings* warnings_;
    Cache by_mesh_;
    Cache by_node_;
};

} // namespace sinew::gltf
