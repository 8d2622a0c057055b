#include "ragdoll_roots.hpp"

#include "ragdoll_model.hpp"

#include <algorithm>
#include <ranges>

namespace sinew {
namespace {

struct Marks {
    bool belongs = false;   ///< To the figure.
    bool has_bones = false; ///< At or below it.
    bool has_children = false;
    bool has_strangers = false; ///< At or below it is something that must not move with the figure.
};

std::vector<Marks> mark_nodes(const SceneDesc& desc, const RagdollDesc& ragdoll, std::span<const NodeDesc> nodes) {
    std::vector<Marks> marks(nodes.size());
    for_each_bone(ragdoll, [&](NodeIndex node) { marks[node] = {.belongs = true, .has_bones = true}; });
    for (const SkinDesc& skin : desc.skins) {
        if (std::ranges::none_of(skin.joints, [&](NodeIndex joint) { return marks[joint].has_bones; })) continue;
        for (const NodeIndex joint : skin.joints) marks[joint].belongs = true;
        for (const SkinMesh& mesh : skin.meshes) {
            if (mesh.node < desc.nodes.size()) marks[mesh.node].belongs = true;
        }
    }
    for (const SceneBodyDesc& body : desc.bodies) {
        if (body.node) marks[*body.node].has_strangers = true;
    }

    const Hierarchy hierarchy = Hierarchy::create(nodes, 1).value();
    for (const NodeIndex node : hierarchy.order()) {
        if (nodes[node].parent) marks[node].belongs |= marks[*nodes[node].parent].belongs;
    }
    for (const NodeIndex node : hierarchy.order() | std::views::reverse) {
        Marks& own = marks[node];
        own.has_strangers = !own.belongs && (own.has_strangers || !own.has_children);
        if (!nodes[node].parent) continue;
        Marks& above = marks[*nodes[node].parent];
        above.has_children = true;
        above.has_bones |= own.has_bones;
        above.has_strangers |= own.has_strangers;
    }
    return marks;
}

/// Puts it as high as it can go without moving anything that is not the figure's.
NodeIndex add_ragdoll_root(RootedNodes& rooted, std::span<const Marks> marks) {
    std::vector<std::vector<NodeIndex>> with_bones(marks.size());
    for (NodeIndex node = 0; node < marks.size(); ++node) {
        const std::optional<NodeIndex> parent = rooted.nodes[node].parent;
        if (parent && marks[node].has_bones) with_bones[*parent].push_back(node);
    }
    NodeIndex parent = rooted.placement;
    while (with_bones[parent].size() == 1 && marks[with_bones[parent][0]].has_strangers) parent = with_bones[parent][0];
    const auto root = static_cast<NodeIndex>(rooted.nodes.size());
    for (const NodeIndex child : with_bones[parent]) rooted.nodes[child].parent = root;
    rooted.nodes.push_back({.parent = parent});
    return root;
}

} // namespace

RootedNodes add_roots(const SceneDesc& desc) {
    RootedNodes rooted{.nodes = {}, .placement = static_cast<NodeIndex>(desc.nodes.size()), .ragdoll_roots = {}};
    for (const NodeDesc& node : desc.nodes) {
        rooted.nodes.push_back({.parent = node.parent.value_or(rooted.placement), .local = node.local});
    }
    rooted.nodes.push_back({.local = {.scale = glm::vec3(desc.scale)}});
    for (const RagdollDesc& ragdoll : desc.ragdolls) {
        const std::vector<Marks> marks = mark_nodes(desc, ragdoll, rooted.nodes);
        const bool alone = desc.ragdolls.size() == 1 && !marks[rooted.placement].has_strangers;
        rooted.ragdoll_roots.push_back(alone ? rooted.placement : add_ragdoll_root(rooted, marks));
    }
    return rooted;
}

} // namespace sinew
