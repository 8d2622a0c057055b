#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Geometry/AABox.h>
#include <Jolt/Physics/Body/BodyID.h>

#include <optional>
#include <span>
#include <vector>

// Boxes that move in straight lines through one step, and a tree to find those that meet.

namespace sinew::geometry {

struct MovingBox {
    JPH::AABox start;
    JPH::AABox end;
};

inline MovingBox moving_box(const JPH::AABox& start, JPH::Vec3Arg travel) {
    return {start, {start.mMin + travel, start.mMax + travel}};
}

/// The share of the step, from 0 to 1, at which the two first overlap.
std::optional<float> first_overlap(const MovingBox& a, const MovingBox& b);

/// A bounding volume hierarchy whose nodes move too, so a volley or a burst stays as sparse as it is at any instant.
/// Its form depends on what is in it, and not on the order of adding.
class MovingBoxTree {
public:
    void clear() { nodes_.clear(); }
    void add(JPH::BodyID body, const MovingBox& box) { nodes_.push_back({box, box, body}); }
    /// Call between the last `add` and the first search.
    void build() { build(nodes_); }

    /// Calls found(body, share of the step) for each box that the probe meets. Safe on many threads at once.
    void find(const MovingBox& probe, auto found) const { find(nodes_, probe, found); }

private:
    /// The middle one of a range is the root of that range.
    struct Node {
        MovingBox own;
        MovingBox subtree;
        JPH::BodyID body;
    };

    static void build(std::span<Node> nodes);

    static void find(std::span<const Node> nodes, const MovingBox& probe, auto& found) {
        const std::size_t middle = nodes.size() / 2;
        if (nodes.empty() || !first_overlap(probe, nodes[middle].subtree)) return;
        if (const std::optional when = first_overlap(probe, nodes[middle].own)) found(nodes[middle].body, *when);
        find(nodes.first(middle), probe, found);
        find(nodes.subspan(middle + 1), probe, found);
    }

    std::vector<Node> nodes_;
};

} // namespace sinew::geometry
