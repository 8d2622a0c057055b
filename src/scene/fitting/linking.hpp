#pragma once

#include "skinned_figure.hpp"

// Rebuilds a rig's hierarchy as the anatomy has it, by which bones' skins adjoin.

namespace sinew::fitting {

/// Drops the bones that move nothing, and makes one tree of the rest. Animators hang feet, hands or whole limbs from
/// controls rather than from the body; such a bone gets the one whose skin it touches as its parent.
/// A figure with no skin is left with no bones.
void link_bones(SkinnedFigure& figure);

} // namespace sinew::fitting
