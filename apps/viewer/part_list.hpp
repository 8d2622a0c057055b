#pragma once

#include <sinew/animation.hpp>
#include <sinew/error.hpp>

#include <span>
#include <string>

// What `sinew rig --html` adds to a replay page. page/part_list.ts reads it.

namespace sinew::viewer {

struct PartEntry {
    NodeIndex node = 0;
    std::string shape;
    std::string joint;
};

/// For the text of a page that has captured those parts. It then lists them, and shows their shapes, masses and limits.
Result<> append_part_list(std::string& html, std::span<const PartEntry> parts);

} // namespace sinew::viewer
