#pragma once

#include <sinew/scene.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

// What a file says about each node, in a form that is the same for every dialect.

namespace sinew::gltf {

/// A collider, or the volume of a trigger, in its node's space.
struct Collider {
    Shape shape{}; ///< Empty for a compound trigger, and for a shape that is not understood.
    /// False where a negative scale of the node counts as its absolute value.
    bool can_mirror = true;
    MaterialRef material{};
    std::shared_ptr<const CollisionFilter> filter{};
};

struct Trigger {
    Collider volume{};
    std::vector<NodeIndex> members{}; ///< Of a compound trigger: nodes below this one that have triggers.
};

/// The controls of a six-degree-of-freedom joint. There are further lists, each for a further joint, where an axis has
/// more limits or drives than one joint holds.
using JointRules = std::vector<std::vector<AxisControl>>;

struct Joint {
    std::string pointer{};
    NodeIndex connected_node = 0;
    /// If given, this is joined to connected_node, and the joint's own node only shows where both frames start.
    std::optional<NodeIndex> first_node{};
    JointRules rules{}; ///< In the file's units, along the node's own axes.
    bool collide = false;
};

struct NodePhysics {
    NodeIndex node = 0;
    std::string pointer{}; ///< Where the file says this, for messages.
    /// With no shape or pose. Its vectors and its inertia are in the node's space. A moment of 0 comes from the shape.
    std::optional<BodyDesc> motion{};
    std::optional<Collider> collider{};
    std::optional<Trigger> trigger{};
    std::optional<Joint> joint{};
};

} // namespace sinew::gltf
