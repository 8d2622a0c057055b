#pragma once

#include <sinew/scene.hpp>

#include <span>

namespace sinew::fitting {

/// As fit_ragdolls, but if `bones` has any, only for the figures that they belong to.
Result<std::vector<RagdollDesc>> fit_figures(const SceneDesc& scene, const FitOptions& options,
                                             std::span<const NodeIndex> bones, std::vector<std::string>& warnings);

} // namespace sinew::fitting
