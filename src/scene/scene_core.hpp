#pragma once

#include "carried_triggers.hpp"

#include <sinew/scene.hpp>

#include <vector>

namespace sinew {

struct NodeBinding {
    BodyId body{};
    BodyId trigger{};
    BodyId carrier{}; ///< The nearest solid body at or above the node, or null.
    BodyId anchor{};  ///< The body that the node follows, or null.
    /// In the anchor's frame, or else the world's. It is constant, so a tick has nothing to do for nodes.
    Transform offset{};
};

struct BodyBinding {
    BodyId body{};
    NodeIndex node = 0;
};

struct JointBinding {
    NodeIndex node = 0;
    JointId joint{};
};

struct SceneCore {
    World world;
    ErrorSink error_sink{};
    std::vector<NodeDesc> nodes{};
    std::vector<NodeBinding> node_bindings{};
    std::vector<BodyBinding> body_bindings{};   ///< By BodyId::index().
    std::vector<JointBinding> joint_bindings{}; ///< In order of node.
    CarriedTriggers carried_triggers{};
};

/// Fills a core whose world is empty.
Result<> build_scene(SceneCore& core, const SceneDesc& desc);

} // namespace sinew
