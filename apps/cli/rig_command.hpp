#pragma once

#include <optional>
#include <string>

namespace sinew::cli {

struct RigOptions {
    std::string file;
    std::string output;
    float scale = 1;
    std::optional<float> mass;
    bool no_props = false;
    bool no_self_collision = false;
    bool allow_outside_files = false;
};

/// Throws a Failure.
void rig(const RigOptions& options);

} // namespace sinew::cli
