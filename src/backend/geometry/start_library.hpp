#pragma once

#include <sinew/error.hpp>

// Sets Jolt up for the whole process: its allocator, its types and our collision routines.

namespace sinew::geometry {

/// Call before anything else in this module. Safe on any thread, and gives the same answer each time.
Result<> start_library();

} // namespace sinew::geometry
