#pragma once

#include "character_capsule.hpp"

// The way out from between surfaces that face each other. Jolt leaves one surface at a time, and a steep one only
// sideways, so it would spend the whole tick going to and fro.

namespace sinew::geometry {

/// If the contacts last sensed pinch the capsule, takes it out by the shortest way. Where it does not quite fit, it is
/// left to slide along what it overlaps. Returns whether the contacts must be sensed again.
bool come_out_of_wedge(CharacterCapsule& capsule);

} // namespace sinew::geometry
