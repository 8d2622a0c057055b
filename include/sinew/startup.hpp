#pragma once

#include <sinew/scene.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

// The rules by which `sinew run` and Python's `sinew.load` start a scene, for a program that is to run a file alike.

namespace sinew {

struct StartupOptions {
    bool floor = false;        ///< Adds a ground at y = 0, with the material of a glTF collider that names none.
    bool fit_ragdolls = false; ///< Fits one to each figure that has none.
    bool animate = true;       ///< If it is off, no clip plays, not even by a cue.
    /// By index or name. It overrules the cues that play clips. By default the first clip plays, and they stay.
    std::optional<std::variant<ClipIndex, std::string>> clip{};
};

/// What is left to do once the scene has been created.
struct Startup {
    std::optional<ClipIndex> clip{};
    /// As in glTF, bodies that no clip moves fall. Fitting, or a cue for a ragdoll, takes charge of them instead.
    bool limp_ragdolls = false;
    std::vector<std::string> warnings{}; ///< From fitting, for the program to show.
};

/// Drops the overruled cues from the description, and appends the ragdolls and the floor. Safe on many threads at once.
Result<Startup> prepare_scene(SceneDesc& desc, const StartupOptions& options = {});

/// For the first instance. A clip that already plays, as after a restore, plays on; another is replaced or stopped.
Result<> start_scene(Scene& scene, const Startup& startup);

} // namespace sinew
