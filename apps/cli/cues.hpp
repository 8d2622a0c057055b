#pragma once

#include <sinew/gltf.hpp>
#include <sinew/startup.hpp>

#include <optional>
#include <string>
#include <vector>

// What the flags have the scene's characters and vehicles do.

namespace sinew::cli {

struct CueOptions {
    std::optional<std::string> clip;
    bool ragdoll = false;
    bool no_cues = false;
    std::optional<double> limp_at;
    std::optional<double> get_up_at;
    std::vector<std::string> get_up_clips;
    std::optional<float> throttle;
    std::optional<float> steer;
};

// Each throws a Failure.

/// prepare_scene by the flags, with its warnings. A flag wins over the file's cues of its kind.
Startup prepare(LoadedGltf& loaded, const CueOptions& options, bool floor);
/// A scene that has been `resumed` from a state plays on, unless --clip names another clip.
void start(Scene& scene, const Startup& startup, const CueOptions& options, bool resumed);
/// Call before each step.
void follow_cues(Scene& scene, const CueOptions& options);

} // namespace sinew::cli
