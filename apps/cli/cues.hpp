#pragma once

#include <sinew/gltf.hpp>

#include <optional>
#include <string>

// What the flags have the scene's characters do.

namespace sinew::cli {

struct CueOptions {
    std::optional<std::string> clip;
    bool ragdoll = false;
    bool no_cues = false;
    std::optional<double> limp_at;
    std::optional<double> get_up_at;
};

// Each throws a Failure.

/// A flag wins over the file's cues of its kind.
void drop_overruled_cues(SceneDesc& desc, const CueOptions& options);
/// For --ragdoll: fits one to each character that has none.
void add_ragdolls(LoadedGltf& loaded, const CueOptions& options);
/// A scene that has been `resumed` from a state plays on, unless --clip names another clip.
void start_clip(Scene& scene, const SceneDesc& desc, const CueOptions& options, bool resumed);
/// As in glTF, bodies that no clip moves fall, unless a flag or a cue takes charge of the ragdolls.
void release_authored_ragdolls(Scene& scene, const SceneDesc& desc, const CueOptions& options);
/// Call before each step.
void follow_cues(Scene& scene, const CueOptions& options);

} // namespace sinew::cli
