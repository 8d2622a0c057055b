#pragma once

#include "skinned_figure.hpp"

// Poses the meshes at rest, samples their surface evenly, and gives each sample to the bone that moves it most.

namespace sinew::fitting {

/// From the scene's nodes to one figure's bones and space.
struct BoneMap {
    const Hierarchy* hierarchy = nullptr;
    glm::dvec3 origin{0};                                 ///< Of the figure, in the world.
    std::vector<std::optional<BoneIndex>> bone_of_node{}; ///< The nearest one at or above each node.
};

/// Shares the skins' surfaces out among the bones, which are still linked as their nodes are, and sets the size.
Result<> assign_skin(SkinnedFigure& figure, std::span<const SkinDesc* const> skins, const BoneMap& map);

} // namespace sinew::fitting
