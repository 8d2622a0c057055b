#include "slot_layout.hpp"

#include <algorithm>
#include <ranges>

namespace sinew::scene_v1 {
namespace {

/// The description's nodes, then the placement, and then the ragdolls' roots.
class RootedTree {
public:
    explicit RootedTree(const SceneDesc& desc)
        : desc_(desc), placement_(static_cast<NodeIndex>(desc.nodes.size())), parents_(placement_ + 1, placement_) {
        for (NodeIndex node = 0; node < placement_; ++node)
            parents_[node] = desc.nodes[node].parent.value_or(placement_);
    }

    [[nodiscard]] std::vector<NodeIndex> depth_first() const {
        std::vector<std::vector<NodeIndex>> children(parents_.size());
        for (NodeIndex node = 0; node < parents_.size(); ++node) {
            if (node != placement_) children[parents_[node]].push_back(node);
        }
        std::vector<NodeIndex> order;
        for (std::vector<NodeIndex> stack{placement_}; !stack.empty();) {
            const NodeIndex node = order.emplace_back(stack.back());
            stack.pop_back();
            stack.insert(stack.end(), children[node].rbegin(), children[node].rend());
        }
        return order;
    }

    /// Returns the placement itself for a figure that is all there is.
    NodeIndex add_root_of(const RagdollDesc& ragdoll) {
        const std::vector<NodeMarks> marks = marks_for(ragdoll);
        if (desc_.ragdolls.size() == 1 && !marks[placement_].has_strangers) return placement_;
        NodeIndex parent = placement_;
        while (marks[parent].branches.size() == 1 && marks[marks[parent].branches[0]].has_strangers) {
            parent = marks[parent].branches[0];
        }
        const auto root = static_cast<NodeIndex>(parents_.size());
        for (const NodeIndex branch : marks[parent].branches) parents_[branch] = root;
        parents_.push_back(parent);
        return root;
    }

private:
    struct NodeMarks {
        bool is_bone = false;
        bool belongs = false; ///< To the figure.
        bool is_leaf = true;
        bool has_strangers = false;      ///< At or below it is a body or a leaf that is not the figure's.
        std::vector<NodeIndex> branches; ///< Its children that have bones at or below them.
    };

    [[nodiscard]] std::vector<NodeMarks> marks_for(const RagdollDesc& ragdoll) const {
        std::vector<NodeMarks> marks(parents_.size());
        for_each_bone(ragdoll, [&](NodeIndex node) { marks[node].is_bone = marks[node].belongs = true; });
        for (const SkinDesc& skin : desc_.skins) {
            if (std::ranges::none_of(skin.joints, [&](NodeIndex joint) { return marks[joint].is_bone; })) continue;
            for (const NodeIndex joint : skin.joints) marks[joint].belongs = true;
            for (const SkinMesh& mesh : skin.meshes) {
                if (mesh.node < placement_) marks[mesh.node].belongs = true;
            }
        }
        for (const SceneBodyDesc& body : desc_.bodies) {
            if (body.node) marks[*body.node].has_strangers = true;
        }
        const std::vector<NodeIndex> order = depth_first();
        for (const NodeIndex node : order) marks[node].belongs |= marks[parents_[node]].belongs;
        for (const NodeIndex node : order | std::views::reverse) {
            NodeMarks& own = marks[node];
            own.has_strangers = !own.belongs && (own.has_strangers || own.is_leaf);
            if (node == placement_) break;
            NodeMarks& above = marks[parents_[node]];
            above.is_leaf = false;
            above.has_strangers |= own.has_strangers;
            if (own.is_bone || !own.branches.empty()) above.branches.push_back(node);
        }
        return marks;
    }

    const SceneDesc& desc_;
    NodeIndex placement_;
    std::vector<NodeIndex> parents_; ///< The placement is its own.
};

} // namespace

SlotLayout slot_layout_of(const SceneDesc& desc) {
    RootedTree tree(desc);
    std::vector<NodeIndex> roots;
    roots.reserve(desc.ragdolls.size());
    for (const RagdollDesc& ragdoll : desc.ragdolls) roots.push_back(tree.add_root_of(ragdoll));

    SlotLayout layout{{}, std::vector<std::uint32_t>(roots.size())};
    for (const NodeIndex node : tree.depth_first()) {
        const auto slot = static_cast<std::uint32_t>(layout.addresses.size());
        NodeAddress& address = layout.addresses.emplace_back();
        if (node < desc.nodes.size()) {
            address.node = node;
        } else if (slot > 0) {
            address.ragdoll = static_cast<std::uint32_t>(std::ranges::find(roots, node) - roots.begin());
            layout.ragdoll_roots[*address.ragdoll] = slot;
        }
    }
    return layout;
}

} // namespace sinew::scene_v1
