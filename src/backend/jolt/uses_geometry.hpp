#pragma once

#include "convert.hpp"

// The solver speaks of the geometry's types and conversions on most lines, so it takes their names as its own.

namespace sinew::jolt {

using namespace geometry;

} // namespace sinew::jolt
