#pragma once

// Jolt uses what its allocator returns without looking at it, so it gets one that never returns null.

namespace sinew::geometry {

/// Has Jolt use process_allocator(). An allocation that fails draws on the reserve, and then throws std::bad_alloc.
/// Jolt cannot be unwound from a step, so that must be covered by reserve_memory.
void register_checked_allocator();

} // namespace sinew::geometry
