#pragma once

#include <glm/ext/vector_int2.hpp>

#include <optional>
#include <string>

struct GLFWwindow;

namespace sinew::play {

/// The one window, with OpenGL 3.3 and Dear ImGui. Throws if there is no display for it.
class Window {
public:
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Takes the input, and starts a frame of Dear ImGui. When `idle`, it waits a little for some.
    void begin_frame(bool idle);
    /// Draws the panels over what has been drawn.
    void draw_panels();
    void end_frame();

    /// True once for each time that the user tries to close it.
    bool take_close_request();
    std::optional<std::string> take_dropped_file();
    void set_title(const std::string& title);
    /// In pixels.
    [[nodiscard]] glm::ivec2 size() const;

private:
    GLFWwindow* window_ = nullptr;
    std::optional<std::string> dropped_file_;
    std::string title_;
};

} // namespace sinew::play
