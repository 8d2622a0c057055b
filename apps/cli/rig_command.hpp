#pragma once

#include <optional>
#include <string>

// `sinew rig`: fits ragdolls to a file's figures, and writes a copy that has them as KHR_physics_rigid_bodies, or a
// page that shows them.

namespace sinew::cli {

struct RigOptions {
    std::string file;
    std::optional<std::string> output;
    std::optional<std::string> html;
    float scale = 1;
    std::optional<float> mass;
    bool no_props = false;
    bool no_self_collision = false;
    bool allow_outside_files = false;
};

/// Throws a Failure.
void rig(const RigOptions& options);

} // namespace sinew::cli
