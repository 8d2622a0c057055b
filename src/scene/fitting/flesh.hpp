#pragma once

#include "figure.hpp"

namespace sinew::fitting {

struct BoneMap {
    const Hierarchy* hierarchy = nullptr;
    glm::dvec3 origin{0};                                 ///< Of the figure, in the world.
    std::vector<std::optional<BoneIndex>> bone_of_node{}; ///< The nearest one at or above each node.
};

/// Shares the skins' surfaces out among the bones, which are still linked as their nodes are, and sets the size.
Result<> add_flesh(Figure& figure, std::span<const SkinDesc* const> skins, const BoneMap& map);

} // namespace sinew::fitting
