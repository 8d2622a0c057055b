#pragma once

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <glm/ext/vector_float3.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

// A bounding volume hierarchy that is built at once, for a mesh's triangles and for the cloths that sleep.

namespace sinew::cloth {

struct Bounds {
    glm::vec3 low{0};
    glm::vec3 high{0};

    [[nodiscard]] Bounds grown(glm::vec3 by) const { return {low - by, high + by}; }
    [[nodiscard]] Bounds grown(float by) const { return grown(glm::vec3(by)); }
    [[nodiscard]] Bounds joined(const Bounds& other) const {
        return {glm::min(low, other.low), glm::max(high, other.high)};
    }
    [[nodiscard]] glm::vec3 center() const { return (low + high) / 2.0F; }
    [[nodiscard]] bool meets(const Bounds& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y && high.y >= other.low.y &&
               low.z <= other.high.z && high.z >= other.low.z;
    }
};

inline Bounds around(glm::vec3 point, float reach) {
    return Bounds{point, point}.grown(reach);
}

class BoxTree {
public:
    struct Item {
        Bounds bounds;
        std::uint32_t number; ///< Each has another.
    };

    /// Reorders the items.
    void build(std::span<Item> items) {
        nodes_.clear();
        if (!items.empty()) add(items);
    }

    /// Calls visit(number) for each item that meets the bounds, which it may shrink.
    void search(const Bounds& bounds, auto visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool met = node.bounds.meets(bounds);
            if (met && node.end == at + 1) visit(node.number);
            at = met ? at + 1 : node.end;
        }
    }

private:
    /// In depth-first order.
    struct Node {
        Bounds bounds;
        std::uint32_t number;
        std::uint32_t end; ///< Of its subtree.
    };

    /// Halves them across their longest extent.
    void add(std::span<Item> items) {
        Bounds all = items[0].bounds;
        for (const Item& item : items) all = all.joined(item.bounds);
        const std::size_t at = nodes_.size();
        nodes_.push_back({all, items[0].number, 0});
        if (items.size() > 1) {
            const glm::vec3 size = all.high - all.low;
            const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
            const std::size_t half = items.size() / 2;
            std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                                     [&](const Item& item) {
                                         return std::pair(item.bounds.low[axis] + item.bounds.high[axis], item.number);
                                     });
            add(items.first(half));
            add(items.subspan(half));
        }
        nodes_[at].end = static_cast<std::uint32_t>(nodes_.size());
    }

    std::vector<Node> nodes_;
};

} // namespace sinew::cloth
