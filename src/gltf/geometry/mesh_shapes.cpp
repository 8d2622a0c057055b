#include "mesh_shapes.hpp"

#include <algorithm>

namespace sinew::gltf {
namespace {

constexpr std::size_t most_corners = std::size_t{1} << 26;

/// Primitives may share one array of vertices, and a hull must not wrap those that this one leaves out.
void append_used_vertices(std::vector<glm::vec3>& out, std::span<const glm::vec3> vertices,
                          std::span<std::uint32_t> corners) {
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> places(vertices.size(), unused);
    for (std::uint32_t& corner : corners) {
        if (places[corner] == unused) {
            places[corner] = static_cast<std::uint32_t>(out.size());
            out.push_back(vertices[corner]);
        }
        corner = places[corner];
    }
}

/// Adds each triangle again, with its winding reversed.
TriangleMesh two_sided(TriangleMesh mesh) {
    const std::vector<std::uint32_t> back(mesh.indices.rbegin(), mesh.indices.rend());
    mesh.indices.insert(mesh.indices.end(), back.begin(), back.end());
    return mesh;
}

} // namespace

MeshShapes::MeshShapes(JsonView root, const Nodes& nodes, Accessors& accessors, Warnings& warnings)
    : root_(std::move(root)), nodes_(&nodes), accessors_(&accessors), warnings_(&warnings) {
    for (const JsonView& animation : root_["animations"].items()) {
        for (const JsonView& channel : animation["channels"].items()) {
            const JsonView target = channel["target"];
            if (target["node"] && target["path"].string() == "weights")
                morphed_by_clips_.insert(target["node"].whole());
        }
    }
}

Shape MeshShapes::of_mesh(const MeshUse& use, NodeIndex node, bool convex) {
    const JsonView json = mesh_of(use);
    const Deformation deformation = deformation_of(use, node);
    // A skinned mesh depends on the node that uses it, so it is not cached.
    Shape skinned;
    Shape& shape = use.skin ? skinned : by_mesh_[{use.mesh.whole(), convex, deformation.morph_weights}];
    if (shape.empty()) {
        TriangleMesh mesh;
        append_mesh(mesh, json, deformation, convex);
        shape = finish(std::move(mesh), use.mesh, node, convex);
    }
    return shape;
}

Shape MeshShapes::of_node(const JsonView& reference, bool convex) {
    const JsonView nodes = root_["nodes"];
    const NodeIndex top = reference.index_into(nodes);
    Shape& shape = by_node_[{top, convex}];
    if (!shape.empty()) return shape;

    const std::span<const NodeIndex> subtree = nodes_->hierarchy.subtree(top);
    accessors_->budget().spend(reference, ReadBudget::cost_of_a_visit * subtree.size());
    TriangleMesh mesh;
    std::map<NodeIndex, NodeFrame> frames;
    for (const NodeIndex node : subtree) {
        const NodeDesc& desc = nodes_->descs[node];
        frames[node] = node == top ? NodeFrame{} : frames[*desc.parent].child(desc.local);
        const JsonView json = nodes[node];
        const MeshUse use{json["mesh"], json["skin"], json["weights"]};
        if (!use.mesh) continue;
        if (morphed_by_clips_.contains(node))
            warn_once(json, "its collider keeps its shape while clips morph the mesh");
        if (const JsonView copies = json.extension("EXT_mesh_gpu_instancing")) {
            warn_once(copies, "the collider has the mesh once, at the node, and not these copies");
        }
        if (subtree.size() == 1) return shape = of_mesh(use, top, convex);

        Deformation deformation = deformation_of(use, top);
        deformation.rigid = matrix_of(frames[node]);
        append_mesh(mesh, mesh_of(use), deformation, convex);
    }
    return shape = finish(std::move(mesh), reference, top, convex);
}

JsonView MeshShapes::mesh_of(const MeshUse& use) const {
    const JsonView meshes = root_["meshes"];
    return meshes[use.mesh.index_into(meshes)];
}

Deformation MeshShapes::deformation_of(const MeshUse& use, NodeIndex space) {
    Deformation deformation;
    const JsonView weights = use.weights ? use.weights : mesh_of(use)["weights"];
    accessors_->budget().spend(use.mesh, 16 * weights.size());
    deformation.morph_weights.resize(weights.size());
    weights.numbers(deformation.morph_weights);
    if (!use.skin) return deformation;

    deformation.joints = joint_matrices(root_, use.skin, nodes_->hierarchy.frame(space), *nodes_, *accessors_);
    if (root_["animations"].size() != 0) {
        warn_once(use.skin, "its collider keeps the pose that the file starts in while clips move the skin");
    }
    return deformation;
}

void MeshShapes::append_mesh(TriangleMesh& out, const JsonView& mesh, const Deformation& deformation, bool convex) {
    for (JsonView& json : mesh["primitives"].items()) {
        Primitive primitive(std::move(json), *accessors_);
        if (!primitive.has("POSITION") || (!primitive.has_triangles() && !convex)) {
            warn_once(primitive.json(), "has no triangles, and is left out of the collider");
            continue;
        }
        const std::vector<glm::vec3> vertices = deformed_vertices(primitive, deformation, *accessors_);
        std::vector<std::uint32_t> corners = primitive.corners(vertices.size());
        // A hull needs only the points.
        if (primitive.is_list() && corners.size() % 3 != 0 && !convex) {
            primitive.json().refuse("has {} corners, which do not make whole triangles", corners.size());
        }
        if (std::max(out.indices.size(), out.vertices.size()) + corners.size() > most_corners) {
            primitive.json().refuse("takes one collider over the limit of {} triangles", most_corners / 3);
        }
        append_used_vertices(out.vertices, vertices, corners);

        std::vector<std::uint32_t> triangles = primitive.triangles(std::move(corners));
        triangles.resize(triangles.size() / 3 * 3);
        // A mirror turns triangles inside out.
        if (deformation.mirrors()) std::ranges::reverse(triangles);
        out.indices.insert(out.indices.end(), triangles.begin(), triangles.end());
    }
}

void MeshShapes::warn_once(const JsonView& place, std::string_view message) {
    if (warned_places_.insert(place.pointer()).second) place.warn(*warnings_, "{}", message);
}

Shape MeshShapes::finish(TriangleMesh mesh, const JsonView& reference, NodeIndex node, bool convex) {
    if (mesh.vertices.empty()) reference.refuse("leads to no mesh with triangles, so it cannot be a collider");
    Shape shape = convex ? Shape(ConvexHull{mesh.vertices}) : Shape(mesh);
    const Result<> usable = shape.check();
    if (usable) return shape;

    // Editors offer a hull as the default collider, also for a flat floor.
    if (Shape sheet = convex ? Shape(two_sided(std::move(mesh))) : Shape(); !sheet.empty() && sheet.check()) {
        reference.warn(*warnings_, "the mesh of {} is flat and has no convex hull; its triangles collide on both sides",
                       nodes_->label(node));
        return sheet;
    }
    reference.refuse("{}", usable.error().message);
}

} // namespace sinew::gltf
