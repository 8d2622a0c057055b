#pragma once

#include "body_rows.hpp"

#include <span>
#include <string>
#include <string_view>

// What `sinew run` prints without --json.

namespace sinew::cli {

/// A screenful at most, for a person to read.
std::string summary(std::string_view file, const Scene& scene, std::span<const BodyRow> rows, double wall_seconds);

} // namespace sinew::cli
