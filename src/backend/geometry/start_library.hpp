#pragma once

#include <sinew/error.hpp>

// Sets Jolt up for the whole process: its allocator, its types and our collision routines.

namespace sinew::geometry {

/// Call before anything else in this module. Safe on any thread, and gives the same answer each time.
Result<> start_library();

/// Puts our collision routines back if a host has called Jolt's RegisterTypes since. Call on the way into anything that
/// collides shapes. Safe on any thread, and otherwise one comparison.
void keep_routines_registered();

} // namespace sinew::geometry
