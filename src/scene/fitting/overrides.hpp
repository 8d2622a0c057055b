#pragma once

#include "skinned_figure.hpp"

#include <map>

// What an artist or a program has said of single bones, which fitting takes as given.

namespace sinew::fitting {

/// By node, with all that was said of each merged into one.
using Overrides = std::map<NodeIndex, BoneOverride>;

Result<> check_override(const BoneOverride& given);

/// Checks the scene's overrides, and finds their bones among the figures'.
Result<Overrides> resolve_overrides(const SceneDesc& scene, std::span<const SkinnedFigure> figures);

/// Empty if it leaves that to fitting.
std::optional<bool> wants_part(const BoneOverride& given);
bool has_limits(const BoneOverride& given);

/// The fitted joint with the given limits. `direction` is the bone's, and like the poses is in the figure's space.
RagdollJoint with_limits(RagdollJoint joint, const BoneOverride& given, glm::vec3 direction, const Pose& parent,
                         const Pose& own);

} // namespace sinew::fitting
