#include "nodes.hpp"

#include <glm/matrix.hpp>

#include <array>
#include <cmath>

namespace sinew::gltf {
namespace {

/// Decomposes it into translation, rotation and scale. A mirror becomes a negative scale on X.
Transform read_matrix(const JsonView& json, Warnings& warnings) {
    std::array<float, 16> m{};
    json.numbers(m);
    if (std::abs(m[3]) + std::abs(m[7]) + std::abs(m[11]) + std::abs(m[15] - 1) > 1e-4F) {
        json.refuse("its last row is not 0, 0, 0, 1; glTF lists a matrix column by column");
    }
    const glm::dmat3 linear(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]);
    const NodeFrame frame = split_matrix(linear, {m[12], m[13], m[14]}, {glm::determinant(linear) < 0 ? -1 : 1, 1, 1});

    // A rotation that was written with few digits is not meant as shear.
    if (has_shear(frame.stretch, 0.01)) {
        json.warn(warnings, "has shear, which glTF does not allow in one node; the shear is ignored");
    }
    return {frame.origin, glm::quat(frame.rotation), frame.scale()};
}

Transform read_transform(const JsonView& node, Warnings& warnings) {
    const Transform parts{node["translation"].vector_or(glm::vec3(0)), node["rotation"].rotation(),
                          node["scale"].vector_or(glm::vec3(1))};
    const JsonView matrix = node["matrix"];
    if (!matrix) return parts;
    const Transform whole = read_matrix(matrix, warnings);
    // glTF allows only one of the two forms, but an identity beside the other is harmless.
    if (whole == Transform{}) return parts;
    if (parts != Transform{}) node.refuse("has both a matrix and a translation, rotation or scale; remove one");
    return whole;
}

std::vector<NodeDesc> read_descs(const JsonView& root, Warnings& warnings) {
    const JsonView table = root["nodes"];
    const std::vector<JsonView> nodes = table.items();
    std::vector<NodeDesc> descs(nodes.size());
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        const JsonView& node = nodes[index];
        descs[index].name = node.name();
        descs[index].local = read_transform(node, warnings);
        if (const JsonView mesh = node["mesh"]) (void)mesh.index_into(root["meshes"]);
        for (const JsonView& reference : node["children"].items()) {
            const NodeIndex child = reference.index_into(table);
            if (const auto parent = descs[child].parent) {
                reference.refuse("node {} is already a child of node {}", child, *parent);
            }
            descs[child].parent = index;
        }
    }
    return descs;
}

/// Which nodes are in the default scene, or else in the first. With no scene at all, every node is.
std::vector<bool> read_membership(const JsonView& root, const Hierarchy& hierarchy) {
    const JsonView scenes = root["scenes"];
    const JsonView scene = scenes[root["scene"] ? root["scene"].index_into(scenes) : 0U];
    std::vector<bool> in_scene(hierarchy.order().size(), !scene);
    for (const JsonView& reference : scene["nodes"].items()) {
        const NodeIndex top = reference.index_into(root["nodes"]);
        if (in_scene[top]) continue;
        for (const NodeIndex node : hierarchy.subtree(top)) in_scene[node] = true;
    }
    return in_scene;
}

} // namespace

Nodes read_nodes(const JsonView& root, float scale, Warnings& warnings) {
    std::vector<NodeDesc> descs = read_descs(root, warnings);
    Result<Hierarchy> hierarchy = Hierarchy::create(descs, scale);
    if (!hierarchy) root["nodes"].refuse("{}", hierarchy.error().message);
    std::vector<bool> in_scene = read_membership(root, *hierarchy);
    return {std::move(descs), std::move(*hierarchy), std::move(in_scene)};
}

} // namespace sinew::gltf
