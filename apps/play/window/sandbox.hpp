#pragma once

#include "session/overrides_file.hpp"
#include "session/session.hpp"
#include "tools/camera.hpp"
#include "tools/driver.hpp"
#include "tools/hand.hpp"

#include <glm/ext/vector_double3.hpp>

// What the panels, the commands and the mouse all work on.

namespace sinew::play {

inline constexpr float slowest_speed = 1.0F / 32;
inline constexpr float fastest_speed = 4;

/// Asks for a path, and then does something with it, which may throw.
struct PathQuestion {
    std::string title{};
    std::string path{};
    bool writes = false;
    std::function<void(const std::filesystem::path&)> answer{};
};

struct Sandbox {
    /// Where the ray through the cursor meets the scene, or else comes level with the camera's target.
    [[nodiscard]] glm::vec3 aimed_point() const;
    /// m for a thing that is added, so that it suits the scene as it is seen.
    [[nodiscard]] float prop_size() const { return camera.distance / 20; }
    // These pause.
    void go_to(std::uint64_t tick);
    void step_back();
    void step_forward();
    /// Those of the file that is open.
    OverridesFile& overrides();
    /// The model is then read again, and fitted by them.
    void save_overrides();

    Session& session;
    /// By model, so that adjustments outlast a look at another scene.
    std::map<std::filesystem::path, OverridesFile> overrides_files{};
    std::optional<PathQuestion> question{};
    std::optional<std::filesystem::path> screenshot{}; ///< Where the coming frame is to be saved.
    bool wants_to_quit = false;

    Camera camera{};
    glm::dvec3 origin{0}; ///< The world's, when the camera was last placed.
    bool follows = false;
    Ray aim{}; ///< Through the cursor, or while that is over a panel through the middle of the view.
    std::optional<Hand> hand{};
    Driver driver{};

    Selection shown_selection{}; ///< As of the last frame.
    DebugOptions overlays{};
    bool shows_meshes = true;
    bool shows_shadows = true;
    bool shows_panels = true;
};

/// The part of the window that the panels leave, in Dear ImGui's units.
struct ViewArea {
    glm::vec2 corner{0};
    glm::vec2 size{1};
};

// The parts of a frame, in their order.

/// The menu bar, and the keys of its items.
void show_commands(Sandbox& sandbox);
ViewArea show_panels(Sandbox& sandbox);
void show_question(Sandbox& sandbox);
/// The mouse in the view, the keys that walk and drive, and the camera.
void take_input(Sandbox& sandbox, const ViewArea& view);

/// Opens the window, and returns when it is closed.
void run_window(Session& session);

} // namespace sinew::play
