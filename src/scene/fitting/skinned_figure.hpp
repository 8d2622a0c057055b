#pragma once

#include "bone_names.hpp"
#include "nodes/hierarchy.hpp"

#include <sinew/scene.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The fitter's input: the bones of one character, each with the surface that it moves.

namespace sinew::fitting {

using BoneIndex = std::uint32_t;
using Points = std::vector<glm::vec3>;

struct Bone {
    NodeIndex node = 0;
    Pose pose{};
    BoneName name{};
    std::optional<BoneIndex> parent{};
    bool moves_skin = false; ///< However little.
    /// Spread evenly over the skin that it moves more than any other bone does, so their number measures area.
    Points samples{};
    Points corners{};            ///< The vertices of that skin.
    std::vector<Points> props{}; ///< The vertices of each thing that it carries.
};

struct SkinnedFigure {
    std::string name{};
    /// Those that move something, as one tree with parents first, linked as the body is even where the nodes are not.
    std::vector<Bone> bones{};
    std::vector<NodeIndex> joints{}; ///< Of all its skins, sorted.
    float size = 0;                  ///< Its greatest extent along an axis, without props.
    bool mirrored = false;

    [[nodiscard]] std::optional<BoneIndex> bone_at(NodeIndex node) const;
};

/// Checks the skins. One with no surface gives no figure.
Result<std::vector<SkinnedFigure>> figures_of(const SceneDesc& scene, const Hierarchy& hierarchy);

glm::vec3 centre_of(std::span<const glm::vec3> points);

} // namespace sinew::fitting
