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

struct NodePhysics {
    NodeIndex node = 0;
    std::string pointer{}; ///< Where the file says this, for messages.
    /// With no shape or pose. Its vectors and its inertia are in the node's space.
    std::optional<BodyDesc> motion{};
    std::optional<Collider> collider{};
    std::optional<Trigger> trigger{};
};

} // namespace sinew::gltf
