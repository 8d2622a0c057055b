#pragma once

#include "body_rows.hpp"

#include <optional>
#include <span>
#include <string>

// The state of a run for programs to read, as --json and --trace give it. docs/command-line.md has the keys.

namespace sinew::cli {

/// The scene as it is now, as one line of JSON. Throws a Failure rather than write a number that is not finite.
std::string step_json(const Scene& scene, std::span<const BodyRow> rows, bool with_nodes,
                      std::optional<std::span<const std::string>> warnings = {});

/// In quotes, and escaped.
std::string json_string(std::string_view text);

} // namespace sinew::cli
