#include "mesh_shapes.hpp"

#include "primitives.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew::gltf {
namespace {

/// Nodes can repeat one mesh any number of times, so the file's size does not bound this.
constexpr std::size_t most_corners = std::size_t{1} << 26;

/// Primitives may share one array of vertices, and a hull must not wrap those that this one leaves out.
void append_used_vertices(std::vector<glm::vec3>& out, std::span<const float> coordinates,
                          std::span<std::uint32_t> corners, const NodeFrame& frame) {
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> places(coordinates.size() / 3, unused);
    const glm::dmat3 linear = frame.linear();
    for (std::uint32_t& corner : corners) {
        if (places[corner] == unused) {
            places[corner] = static_cast<std::uint32_t>(out.size());
            const auto xyz = coordinates.subspan(std::size_t{corner} * 3, 3);
            out.emplace_back(frame.origin + linear * glm::dvec3(xyz[0], xyz[1], xyz[2]));
        }
        corner = places[corner];
    }
}

TriangleMesh two_sided(TriangleMesh mesh) {
    const std::vector<std::uint32_t> back(mesh.indices.rbegin(), mesh.indices.rend());
    mesh.indices.insert(mesh.indices.end(), back.begin(), back.end());
    return mesh;
}

} // namespace

Shape MeshShapes::of_mesh(const JsonView& reference, bool convex) {
    const JsonView meshes = root_["meshes"];
    const std::uint32_t index = reference.index_into(meshes);
    Shape& shape = by_mesh_[{index, convex}];
    if (shape.empty()) {
        TriangleMesh mesh;
        append_mesh(mesh, meshes[index], {}, convex);
        shape = finish(std::move(mesh), reference, convex);
    }
    return shape;
}

Shape MeshShapes::of_node(const JsonView& reference, bool convex) {
    const JsonView nodes = root_["nodes"];
    const NodeIndex top = reference.index_into(nodes);
    Shape& shape = by_node_[{top, convex}];
    if (!shape.empty()) return shape;

    const std::span<const NodeIndex> subtree = nodes_->hierarchy.subtree(top);
    for (const NodeIndex node : subtree) warn_if_deformed(nodes[node]);
    if (const JsonView own = nodes[top]["mesh"]; own && subtree.size() == 1) return shape = of_mesh(own, convex);

    TriangleMesh mesh;
    std::map<NodeIndex, NodeFrame> frames;
    for (const NodeIndex node : subtree) {
        const NodeDesc& desc = nodes_->descs[node];
        frames[node] = node == top ? NodeFrame{} : frames[*desc.parent].child(desc.local);
        if (const JsonView own = nodes[node]["mesh"])
            append_mesh(mesh, root_["meshes"][own.whole()], frames[node], convex);
    }
    return shape = finish(std::move(mesh), reference, convex);
}

void MeshShapes::append_mesh(TriangleMesh& out, const JsonView& mesh, const NodeFrame& frame, bool convex) {
    warn_if_deformed(mesh);
    for (const JsonView& primitive : mesh["primitives"].items()) {
        const std::uint64_t mode = read_mode(primitive);
        const JsonView positions = primitive["attributes"]["POSITION"];
        if (!positions || (mode < list_mode && !convex)) {
            primitive.warn(*warnings_, "has no triangles, and is left out of the collider");
            continue;
        }
        if (needs_draco(root_, primitive)) {
            primitive.refuse("is compressed with KHR_draco_mesh_compression, which is not read; export colliders "
                             "without compression");
        }

        const std::vector<float> coordinates = accessors_->floats(positions, "VEC3");
        std::vector<std::uint32_t> corners = read_corners(*accessors_, primitive, coordinates.size() / 3);
        if (mode == list_mode && corners.size() % 3 != 0) {
            primitive.refuse("has {} corners, which do not make whole triangles", corners.size());
        }
        if (std::max(out.indices.size(), out.vertices.size()) + corners.size() > most_corners) {
            primitive.refuse("takes one collider over the limit of {} triangles", most_corners / 3);
        }
        append_used_vertices(out.vertices, coordinates, corners, frame);

        std::vector<std::uint32_t> triangles = triangle_list(std::move(corners), mode);
        // A mirror turns triangles inside out.
        if (glm::determinant(frame.stretch) < 0) std::ranges::reverse(triangles);
        out.indices.insert(out.indices.end(), triangles.begin(), triangles.end());
    }
}

void MeshShapes::warn_if_deformed(const JsonView& owner) {
    const std::vector<JsonView> weights = owner["weights"].items();
    if (owner["skin"] || std::ranges::any_of(weights, [](const JsonView& weight) { return weight.number() != 0; })) {
        owner.warn(*warnings_, "its skin and morph weights are not applied to the collider");
    }
}

Shape MeshShapes::finish(TriangleMesh mesh, const JsonView& reference, bool convex) {
    if (mesh.vertices.empty()) reference.refuse("leads to no mesh with triangles, so it cannot be a collider");
    Shape shape = convex ? Shape(ConvexHull{mesh.vertices}) : Shape(mesh);
    const Result<> usable = shape.check();
    if (usable) return shape;

    // Editors offer a hull as the default collider, also for a flat floor.
    if (Shape sheet = convex ? Shape(two_sided(std::move(mesh))) : Shape(); !sheet.empty() && sheet.check()) {
        reference.warn(*warnings_, "the mesh is flat and has no convex hull; its triangles collide on both sides");
        return sheet;
    }
    reference.refuse("{}", usable.error().message);
}

} // namespace sinew::gltf
