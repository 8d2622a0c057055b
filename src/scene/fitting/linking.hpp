#pragma once

#include "figure.hpp"

namespace sinew::fitting {

/// Drops the bones that move nothing, and makes one tree of the rest. Animators hang feet, hands or whole limbs from
/// controls rather than from the body; such a bone gets the one whose skin it touches as its parent.
/// A figure with no skin is left with no bones.
void link_bones(Figure& figure);

} // namespace sinew::fitting
