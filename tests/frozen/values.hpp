#pragma once

#include <sinew/scene.hpp>

#include <string>

// All that release 0.1's public API can read of a world or a scene, as lines of text. The files in release_0_1/ were
// written by this code, so what it prints must not change. Numbers are in the shortest form that keeps their bits.
//
// A line that starts with "~" holds values that are worked out from the stored ones, and may be off by rounding.

namespace sinew::frozen {

std::string values_of(const World& world);
std::string values_of(const Scene& scene);

/// The events that calls have caused since the last tick, which only the next tick shows. It runs that tick.
std::string pending_events(World& world, Scene* scene);
/// A "~" line for the position of each body.
std::string positions_of(const World& world);

} // namespace sinew::frozen
