#pragma once

#include "scene_core.hpp"

// Between the nodes of a scene, which calls name, and those of an asset, which the state holds.

namespace sinew {

/// Adds to all the nodes that a description names of its own instance. One of an earlier instance wraps round, and so
/// is out of range like one of a later.
class NodeShift {
public:
    static NodeShift to_asset(const InstanceLayout& layout) { return NodeShift(0 - layout.first_node); }
    static NodeShift to_scene(const InstanceLayout& layout) { return NodeShift(layout.first_node); }

    IkDesc operator()(IkDesc desc) const {
        shift(desc.node, desc.root, desc.middle);
        return desc;
    }
    FootPlantingDesc operator()(FootPlantingDesc desc) const {
        shift(desc.pelvis);
        for (FootDesc& foot : desc.feet) shift(foot.node, foot.knee, foot.hip);
        return desc;
    }
    RootMotionDesc operator()(RootMotionDesc desc) const {
        shift(desc.node, desc.carrier);
        return desc;
    }

private:
    explicit NodeShift(NodeIndex by) : by_(by) {}

    void shift_one(NodeIndex& node) const { node += by_; }
    void shift_one(std::optional<NodeIndex>& node) const {
        if (node) *node += by_;
    }
    void shift(auto&... nodes) const { (shift_one(nodes), ...); }

    NodeIndex by_;
};

} // namespace sinew
