#pragma once

#include "deformation.hpp"

#include <sinew/shape.hpp>

#include <map>
#include <set>
#include <tuple>
#include <utility>

// Colliders from meshes: a triangle mesh, or the convex hull of its vertices.

namespace sinew::gltf {

/// The places that hold the index of a mesh, and what deforms it. Without weights, the mesh's own apply.
struct MeshUse {
    JsonView mesh{};
    JsonView skin{};
    JsonView weights{};
};

/// Makes shapes of a document's meshes, once for each mesh. All that it is given must outlive it.
class MeshShapes {
public:
    MeshShapes(JsonView root, const Nodes& nodes, Accessors& accessors, Warnings& warnings);

    /// A skinned mesh is put in the space of `node`.
    Shape of_mesh(const MeshUse& use, NodeIndex node, bool convex);
    /// The meshes of the node whose index is at `reference`, and of those below it, in that node's own space.
    Shape of_node(const JsonView& reference, bool convex);

private:
    [[nodiscard]] JsonView mesh_of(const MeshUse& use) const;
    Deformation deformation_of(const MeshUse& use, NodeIndex space);
    void append_mesh(TriangleMesh& out, const JsonView& mesh, const Deformation& deformation, bool convex);
    Shape finish(TriangleMesh mesh, const JsonView& reference, NodeIndex node, bool convex);
    void warn_once(const JsonView& place, std::string_view message);

    JsonView root_;
    const Nodes* nodes_;
    Accessors* accessors_;
    Warnings* warnings_;
    std::set<std::uint64_t> morphed_by_clips_; ///< Nodes.
    std::set<std::string> warned_places_;
    std::map<std::tuple<std::uint64_t, bool, std::vector<float>>, Shape> by_mesh_;
    std::map<std::pair<NodeIndex, bool>, Shape> by_node_;
};

} // namespace sinew::gltf
