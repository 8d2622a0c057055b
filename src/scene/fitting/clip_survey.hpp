#pragma once

#include "skinned_figure.hpp"

#include <map>

// Evidence from a file's animations, for the axes of hinges and the ranges of joints.

namespace sinew::fitting {

/// A few poses from each clip that turns a figure's bones. They show how its joints are meant to move.
class ClipSurvey {
public:
    /// Both must outlive it.
    ClipSurvey(const SceneDesc& scene, const SkinnedFigure& figure);

    /// For each pose, how `node` is turned from its rest, about the world's axes, if `base` is held at rest.
    [[nodiscard]] std::vector<glm::quat> turns(NodeIndex base, NodeIndex node) const;
    /// Whether any pose clearly turns the node on its parent.
    [[nodiscard]] bool ever_turns(NodeIndex node) const;

private:
    using Rotations = std::map<NodeIndex, glm::quat>;

    [[nodiscard]] glm::quat world_rotation(NodeIndex node, const Rotations& pose) const;

    const SceneDesc* scene_;
    std::vector<Rotations> poses_;
};

} // namespace sinew::fitting
