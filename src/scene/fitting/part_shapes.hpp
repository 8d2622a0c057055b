#pragma once

#include "skinned_figure.hpp"

// Collision shapes for the skin of one part.

namespace sinew::fitting {

/// With no bounce, and with the friction that glTF gives by default.
MaterialRef ragdoll_material();

/// Up to 64 corners around the points, strays aside. It is nowhere thinner than `thinnest` at its middle.
Shape fit_hull(const Points& samples, const Points& corners, float thinnest);

/// A tapered capsule roughly along `direction`, if the samples are round and long enough to be one.
/// An end that meets another part reaches into it, to fill the joint.
std::optional<CompoundChild> fit_capsule(const Points& samples, glm::vec3 direction, bool has_free_end);

} // namespace sinew::fitting
