#include "window.hpp"

#include "session/failure.hpp"

#include <epoxy/gl.h>

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <utility>

namespace sinew::play {
namespace {

[[noreturn]] void give_up(std::string_view what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    std::string message = fmt::format("{} ({}). To watch a run without one, use: sinew run FILE --html replay.html",
                                      what, cause != nullptr ? cause : "no cause was given");
    glfwTerminate();
    fail(std::move(message));
}

void set_style(float scale) {
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigDragClickToInputText = true;
    ImGui::GetIO().Fonts->AddFontDefaultVector();
    ImGuiStyle& style = ImGui::GetStyle();
    style.FontSizeBase = 13;
    style.FontScaleDpi = scale;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = {0.1F, 0.11F, 0.13F, 1};
    style.Colors[ImGuiCol_PlotHistogram] = style.Colors[ImGuiCol_SliderGrab];
    style.ScaleAllSizes(scale);
}

} // namespace

Window::Window() {
    if (glfwInit() == GLFW_FALSE) give_up("there is no display to open a window on");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SAMPLES, 4);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glm::ivec2 room(1440, 900);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    window_ = glfwCreateWindow(std::min(room.x, 1440), std::min(room.y, 900), "Sinew", nullptr, nullptr);
    if (window_ == nullptr) give_up("the display has no window with OpenGL 3.3");
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(window_, this);
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        if (count > 0) static_cast<Window*>(glfwGetWindowUserPointer(window))->dropped_file_ = paths[0];
    });

    ImGui::CreateContext();
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    set_style(ImGui_ImplGlfw_GetContentScaleForWindow(window_));
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

void Window::begin_frame(bool idle) {
    // A hidden window is not held back by the screen's refresh.
    const bool waits = idle || glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0;
    waits ? glfwWaitEventsTimeout(0.05) : glfwPollEvents();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
}

void Window::draw_panels() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Window::end_frame() {
    glfwSwapBuffers(window_);
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(window_) != 0;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    return asked;
}

std::optional<std::string> Window::take_dropped_file() {
    return std::exchange(dropped_file_, {});
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

glm::ivec2 Window::size() const {
    glm::ivec2 pixels;
    glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
    return pixels;
}

} // namespace sinew::play
