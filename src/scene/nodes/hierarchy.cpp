#include "hierarchy.hpp"

#include "checks.hpp"
#include "nodes/skeleton.hpp"

#include <algorithm>
#include <limits>

namespace sinew {
namespace {

Result<> check_frame(const NodeFrame& frame) {
    SINEW_TRY(check_point("its position in the world", frame.origin));
    for (int axis = 0; axis < 3; ++axis) SINEW_TRY(check_vector("its scale in the world", frame.stretch[axis]));
    return {};
}

} // namespace

Result<> check_transform(const Transform& local) {
    SINEW_TRY(check_vector("translation", local.translation));
    SINEW_TRY(check_rotation("rotation", local.rotation));
    return check_vector("scale", local.scale);
}

Result<Hierarchy> Hierarchy::create(std::span<const NodeDesc> nodes, float scale) {
    SINEW_TRY(check_positive("scale", scale, largest_length));
    Hierarchy hierarchy;
    SINEW_TRY(hierarchy.sort(nodes));
    SINEW_TRY(hierarchy.place(nodes, scale));
    return hierarchy;
}

/// A pre-order walk with a stack of its own, as a file's hierarchy can be too deep for recursion.
Result<> Hierarchy::sort(std::span<const NodeDesc> nodes) {
    const auto count = static_cast<NodeIndex>(nodes.size());
    // Siblings are listed last first, so that the stack gives them back in order.
    std::vector<NodeIndex> last_child(count, no_node);
    std::vector<NodeIndex> previous_sibling(count, no_node);
    NodeIndex last_root = no_node;
    for (NodeIndex node = 0; node < count; ++node) {
        const std::optional<NodeIndex> parent = nodes[node].parent;
        if (parent && *parent >= count) {
            return bad_argument("{}: its parent is {}, but there are {} nodes", node_label(nodes, node), *parent,
                                count);
        }
        previous_sibling[node] = std::exchange(parent ? last_child[*parent] : last_root, node);
    }

    places_.assign(count, no_node);
    std::vector<NodeIndex> stack;
    const auto push_siblings = [&](NodeIndex last) {
        for (NodeIndex node = last; node != no_node; node = previous_sibling[node]) stack.push_back(node);
    };
    push_siblings(last_root);
    while (!stack.empty()) {
        const NodeIndex node = stack.back();
        stack.pop_back();
        places_[node] = static_cast<std::uint32_t>(order_.size());
        order_.push_back(node);
        push_siblings(last_child[node]);
    }

    if (order_.size() < count) {
        // No root leads to these nodes, so a long enough walk up from one ends inside the cycle.
        auto node = static_cast<NodeIndex>(std::ranges::find(places_, no_node) - places_.begin());
        for (NodeIndex steps = 0; steps < count; ++steps) node = *nodes[node].parent;
        return bad_argument("{} is its own ancestor: the nodes form a cycle", node_label(nodes, node));
    }

    sizes_.assign(count, 1);
    for (auto node = order_.rbegin(); node != order_.rend(); ++node) {
        if (const std::optional<NodeIndex> parent = nodes[*node].parent) sizes_[*parent] += sizes_[*node];
    }
    return {};
}

Result<> Hierarchy::place(std::span<const NodeDesc> nodes, float scale) {
    const NodeFrame above_roots{.stretch = glm::dmat3(scale)};
    frames_.resize(nodes.size());
    for (const NodeIndex node : order_) {
        const NodeDesc& desc = nodes[node];
        const Result<> placed = check_transform(desc.local).and_then([&] {
            frames_[node] = (desc.parent ? frames_[*desc.parent] : above_roots).child(desc.local);
            return check_frame(frames_[node]);
        });
        if (!placed) return within(node_label(nodes, node), placed.error());
    }
    return {};
}

std::string node_label(std::span<const NodeDesc> nodes, NodeIndex node) {
    // Any number of messages can name one node.
    constexpr std::size_t longest_name = 200;
    const std::string_view name = std::string_view(nodes[node].name).substr(0, longest_name);
    return name.empty() ? text("node {}", node) : text("node {} {:?}", node, name);
}

} // namespace sinew
