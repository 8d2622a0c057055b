#pragma once

#include "collider.hpp"

#include <sinew/event.hpp>

#include <vector>

// The narrow phase for one pair of bodies, outside a step.

namespace sinew::geometry {

/// Tests the two as they stand now. The margin does not apply to triggers.
bool shapes_touch(const Collider& a, const Collider& b, float margin);

/// As backend::Backend::contact_points.
void find_contact_points(const Collider& a, const Collider& b, float margin, std::vector<ContactPoint>& points);

} // namespace sinew::geometry
