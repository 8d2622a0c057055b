#pragma once

#include "container/json_view.hpp"
#include "nodes/hierarchy.hpp"

#include <string>
#include <vector>

// Reads `nodes`: their names, their local transforms and the hierarchy, which glTF gives as lists of children.

namespace sinew::gltf {

struct Nodes {
    std::vector<NodeDesc> descs;
    Hierarchy hierarchy;
    /// Whether each node is in the scene that is simulated. The others can still lend their meshes to colliders.
    std::vector<bool> in_scene;

    [[nodiscard]] std::string label(NodeIndex node) const { return node_label(descs, node); }
};

/// `scale` is the metres in a file unit.
Nodes read_nodes(const JsonView& root, float scale, Warnings& warnings);

} // namespace sinew::gltf
