#pragma once

#include "skinned_figure.hpp"

// Finds a figure's left and right before its bones are linked, so that both sides are treated alike from the start.

namespace sinew::fitting {

/// Sets the figure's mirror, and each bone's twin and whether it is central. Twins go by their names, which hold in any
/// pose, and else by their places.
void find_symmetry(SkinnedFigure& figure);

/// Whether the two have the same skin on each side of the mirror, as twins do unless the rest pose is lopsided.
bool are_mirror_images(const SkinnedFigure& figure, BoneIndex a, BoneIndex b);

} // namespace sinew::fitting
