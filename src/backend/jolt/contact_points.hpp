#pragma once

#include "body_record.hpp"

#include <sinew/event.hpp>

#include <vector>

namespace sinew::jolt {

/// As backend::Backend::contact_points.
void find_contact_points(const BodyRecord& a, const BodyRecord& b, float margin, std::vector<ContactPoint>& points);

} // namespace sinew::jolt
