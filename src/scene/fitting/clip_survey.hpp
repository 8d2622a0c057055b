#pragma once

#include "skinned_figure.hpp"

#include <map>

// Evidence from a file's animations, for the axes of hinges and the ranges of joints.

namespace sinew::fitting {

/// The key at or after the time, of a track of rotations that has some. Empty if that key is unusable.
std::optional<glm::quat> rotation_near(const TrackDesc& track, float time);

/// By node: whether any clip turns or shifts it from its rest. Exporters also write tracks that do neither.
std::vector<bool> moved_nodes(const SceneDesc& scene);

/// A few poses from each clip that turns a figure's bones. They show how its joints are meant to move.
class ClipSurvey {
public:
    /// Both must outlive it.
    ClipSurvey(const SceneDesc& scene, const SkinnedFigure& figure);

    /// For each pose, how `node` is turned from its rest, about the world's axes, if `base` is held at rest.
    [[nodiscard]] std::vector<glm::quat> turns(NodeIndex base, NodeIndex node) const;
    /// Whether any pose clearly turns the node on its parent.
    [[nodiscard]] bool ever_turns(NodeIndex node) const;
    /// The angle in radians by which the poses turn the node on its parent, on average, from the first of them.
    [[nodiscard]] float activity(NodeIndex node) const;
    /// The most metres by which any clip shifts the node on its parent.
    [[nodiscard]] float farthest_shift(NodeIndex node) const;

private:
    using Rotations = std::map<NodeIndex, glm::quat>;

    [[nodiscard]] NodeFrame world_frame(std::optional<NodeIndex> node, const Rotations& pose) const;

    const SceneDesc* scene_;
    std::vector<Rotations> poses_;
    std::map<NodeIndex, float> shifts_; ///< In the units of each node's parent.
};

} // namespace sinew::fitting
