#pragma once

#include <sinew/debug_draw.hpp>
#include <sinew/scene.hpp>

#include <vector>

// The little that the page needs and the public API does not tell. No other file here sees the library's own headers.

namespace sinew::viewer {

struct LiveInstance {
    AssetIndex asset = 0;
    NodeIndex first_node = 0;
    std::uint32_t node_count = 0;
};

std::vector<LiveInstance> live_instances(const Scene& scene);

/// Whether `replay` or `play_through` runs it. They show a world after each tick, and never at the start.
bool is_replayed(const World& world);

/// As in debug drawing, in the frame of its carrier.
DebugLists draw_zone(const ForceDesc& zone);

} // namespace sinew::viewer
