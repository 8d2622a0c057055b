// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include <array>
#include <sinew/animation.hpp>
#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/shape.hpp>

// Spring bones.

namespace sinew {

/// A bone that swings about its node.
struct SpringBone {
    NodeIndex node = 0;
    float stiffness = 1;  ///< Its pull to the animated pose, in the units of VRM.
    float drag = 0.5F;    ///< 0 to 1: the share of its speed that it loses in 1/60 s.
    glm::vec3 gravity{0}; ///< A pull in the world's axes, in the same units as the stiffness.
    float radius = 0;     ///< m of the ball at its tip, which collides.
    /// In the node's space. By default its first child, or with none 7 cm on from its parent.
    std::optional<glm::vec3> tip{};
};

/// A sphere or capsule that keeps spring bones out, and is no body.
struct SpringCollider {
    NodeIndex node = 0;
    float radius = 0;               ///< m.
    glm::vec3 center{0};            ///< In the node's space.
    std::optional<glm::vec3> end{}; ///< The centre of the other end, for a capsule.
};

/// Hair, a tail or clothing. It follows the pose, and pushes nothing.
struct SpringChainDesc {
    std::vector<SpringBone> bones{}; ///< In any order. A node is in one chain at most.
    std::vector<SpringCollider> colliders{};
    std::optional<NodeIndex> center{}; ///< A node whose own motion does not swing the bones.
    LayerMask layers{};                ///< The bodies of the world that keep them out too; by default none.
};

} // namespace sinew
