#pragma once

#include "node_frame.hpp"

#include <sinew/scene.hpp>

#include <span>
#include <string>
#include <vector>

// A description's nodes at rest, for the loader, the fitter and the building of assets. NodeGraph is what moves.

namespace sinew {

/// The nodes of a description, checked, ordered and placed in the world.
class Hierarchy {
public:
    /// Fails for a parent that does not exist, a cycle, or a transform that is unusable by itself or in the world.
    static Result<Hierarchy> create(std::span<const NodeDesc> nodes, float scale);

    /// Every node, each followed at once by all those below it.
    [[nodiscard]] std::span<const NodeIndex> order() const { return order_; }
    /// The part of order() that holds the node and those below it.
    [[nodiscard]] std::span<const NodeIndex> subtree(NodeIndex node) const {
        return order().subspan(places_[node], sizes_[node]);
    }
    [[nodiscard]] bool is_below(NodeIndex node, NodeIndex ancestor) const {
        return places_[node] > places_[ancestor] && places_[node] < places_[ancestor] + sizes_[ancestor];
    }
    [[nodiscard]] const NodeFrame& frame(NodeIndex node) const { return frames_[node]; }

private:
    Result<> sort(std::span<const NodeDesc> nodes);
    Result<> place(std::span<const NodeDesc> nodes, float scale);

    std::vector<NodeIndex> order_;
    std::vector<std::uint32_t> places_; ///< Of each node in order_.
    std::vector<std::uint32_t> sizes_;  ///< Of each node's subtree.
    std::vector<NodeFrame> frames_;
};

Result<> check_transform(const Transform& local);

/// For messages: node 3 "Crate".
std::string node_label(std::span<const NodeDesc> nodes, NodeIndex node);

} // namespace sinew
