#pragma once

#include <sinew/scene.hpp>

// The hidden roots of an asset: one for its placement, and one above each ragdoll for getting up to move.

namespace sinew {

/// The nodes of a description, followed by some that users do not see.
struct RootedNodes {
    std::vector<NodeDesc> nodes; ///< Without names.
    NodeIndex placement = 0;     ///< The one root.
    /// For each ragdoll, a node above all its bones that moves the figure and nothing else, and that no clip touches.
    /// It is the placement if the description holds just that figure.
    std::vector<NodeIndex> ragdoll_roots;
};

/// The description's nodes, bodies, skins and ragdolls must have been checked.
RootedNodes add_roots(const SceneDesc& desc);

} // namespace sinew
