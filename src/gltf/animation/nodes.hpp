#pragma once

#include "container/json_view.hpp"
#include "nodes/hierarchy.hpp"

#include <string>
#include <vector>

namespace sinew::gltf {

struct Nodes {
    std::vector<NodeDesc> descs;
    Hierarchy hierarchy;
    /// Whether each node is in the scene that is simulated. The others can still lend their meshes to colliders.
    std::vector<bool> in_scene;

    [[nodiscard]] std::string label(NodeIndex node) const { return node_label(descs, node); }
};

Nodes read_nodes(const JsonView& root, float scale, Warnings& warnings);

} // namespace sinew::gltf
