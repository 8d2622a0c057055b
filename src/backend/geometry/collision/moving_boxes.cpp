#include "moving_boxes.hpp"

#include <algorithm>
#include <utility>

namespace sinew::geometry {

std::optional<float> first_overlap(const MovingBox& a, const MovingBox& b) {
    // Each of the six gaps between opposite faces changes linearly, and the boxes overlap while none is positive.
    float enter = 0;
    float leave = 1;
    for (const auto& [lower, upper] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        const JPH::Vec3 before = upper->start.mMin - lower->start.mMax;
        const JPH::Vec3 after = upper->end.mMin - lower->end.mMax;
        if (JPH::Vec3::sMin(before, after).ReduceMax() > 0) return {};
        for (JPH::uint axis = 0; axis < 3; ++axis) {
            if (before[axis] > 0) enter = std::max(enter, before[axis] / (before[axis] - after[axis]));
            if (after[axis] > 0) leave = std::min(leave, before[axis] / (before[axis] - after[axis]));
        }
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

void MovingBoxTree::build(std::span<Node> nodes) {
    if (nodes.empty()) return;
    MovingBox all;
    for (const Node& node : nodes) {
        all.start.Encapsulate(node.own.start);
        all.end.Encapsulate(node.own.end);
    }
    // Split at the median of the widest axis, at whichever end of the step that is.
    const bool by_end = all.end.GetSize().ReduceMax() > all.start.GetSize().ReduceMax();
    const JPH::AABox MovingBox::* moment = by_end ? &MovingBox::end : &MovingBox::start;
    const auto axis = static_cast<JPH::uint>((all.*moment).GetSize().GetHighestComponentIndex());
    const std::size_t middle = nodes.size() / 2;
    std::ranges::nth_element(nodes, nodes.begin() + static_cast<std::ptrdiff_t>(middle), {}, [&](const Node& node) {
        return std::pair((node.own.*moment).GetCenter()[axis], node.body.GetIndex());
    });
    nodes[middle].subtree = all;
    build(nodes.first(middle));
    build(nodes.subspan(middle + 1));
}

} // namespace sinew::geometry
