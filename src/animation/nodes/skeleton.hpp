#pragma once

#include "lanes.hpp"

#include <vector>

// The shape of a node hierarchy and its rest pose, flattened to arrays of parent indices.

namespace sinew {

/// A node's place in depth-first order, in which a subtree is one run, and four neighbours make a TransformBlock.
using Slot = std::uint32_t;

inline constexpr NodeIndex no_node = ~NodeIndex{0};

struct SlotRange {
    Slot first = 0;
    Slot end = 0;

    [[nodiscard]] bool contains(Slot slot) const { return slot >= first && slot < end; }
    [[nodiscard]] SlotRange shifted(Slot by) const { return {first + by, end + by}; }
    friend auto operator<=>(SlotRange, SlotRange) = default;
};

/// A hierarchy that instances share. Slot 0 is its one root, and its own parent.
struct Skeleton {
    struct Link {
        Slot parent = 0;
        Slot end = 0;             ///< Of its subtree.
        NodeIndex node = no_node; ///< None for a slot that users do not see.
    };

    std::vector<Link> links;
    std::vector<TransformBlock> rest;
    std::vector<Slot> slots; ///< By node.

    [[nodiscard]] Slot size() const { return static_cast<Slot>(links.size()); }
    [[nodiscard]] Transform at_rest(Slot slot) const { return rest[slot / lane_count].get(slot % lane_count); }
    [[nodiscard]] SlotRange subtree(Slot slot) const { return {slot, links[slot].end}; }
};

} // namespace sinew
