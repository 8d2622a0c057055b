#include "sandbox.hpp"

#include "session/exports.hpp"
#include "session/failure.hpp"
#include "tools/actions.hpp"

#include <imgui.h>

#include <algorithm>

// One table gives both the menus and the keys.

namespace sinew::play {
namespace {

struct Command {
    const char* label;
    ImGuiKeyChord keys;
    const char* keys_label;
    std::function<void(Sandbox&)> run;
    std::function<bool(const Sandbox&)> is_on{};
    bool repeats = false; ///< While its key is held down.
};

struct Menu {
    const char* title;
    std::vector<Command> commands;
};

std::string suggested_path(const Sandbox& sandbox, std::string_view extension) {
    return unused_path(std::filesystem::path(sandbox.session.content()->title).stem().string(), extension).string();
}

Command exporting(const char* label, ImGuiKeyChord keys, const char* keys_label, const char* extension,
                  Session::Export save) {
    return {label, keys, keys_label, [=](Sandbox& it) {
                it.question = {label, suggested_path(it, extension), true,
                               [&it, save](const auto& path) { it.session.start_export(save, path); }};
            }};
}

void open_file(Sandbox& it) {
    it.question = {"Open a .gltf, .glb or .vrm file", it.session.content()->path.string(), false,
                   [&it](const auto& path) { it.session.open_file(path); }};
}

void load_profiles(Sandbox& it) {
    it.question = {"Load profiles", "", false, [&it](const auto& path) { it.session.load_profiles(path); }};
}

void save_profiles(Sandbox& it) {
    it.question = {"Save the profiles", suggested_path(it, ".profiles"), true,
                   [&it](const auto& path) { it.session.save_profiles(path); }};
}

void open_neighbour(Sandbox& it, std::ptrdiff_t step) {
    const std::span<const gallery::Sample> all = gallery::samples();
    const gallery::Sample* sample = it.session.content()->setup.sample;
    const std::ptrdiff_t index =
        sample == nullptr ? 0 : (sample - all.data() + step + std::ssize(all)) % std::ssize(all);
    it.session.open_sample(all[static_cast<std::size_t>(index)]);
}

void remove_selected(Sandbox& it) {
    const BodyId body = it.session.selected_body();
    if (!body) fail("no body is selected; click one first");
    it.session.timeline().apply(remove(body));
}

Command dropping(const char* label, ImGuiKeyChord keys, const char* keys_label, Prop prop) {
    return {label, keys, keys_label, [prop](Sandbox& it) {
                const World& world = it.session.world();
                const std::vector<BodyId> before = world.bodies();
                it.session.timeline().apply(drop(prop, it.aimed_point(), it.prop_size()));
                // So that the keys move the newcomer.
                const std::vector<BodyId> after = world.bodies();
                if (prop == Prop::Character || prop == Prop::Car)
                    it.session.selection = *std::ranges::mismatch(before, after).in2;
            }};
}

Command toggle(const char* label, ImGuiKeyChord keys, const char* keys_label, bool Sandbox::* flag) {
    return {label, keys, keys_label, [flag](Sandbox& it) { it.*flag = !(it.*flag); },
            [flag](const Sandbox& it) { return it.*flag; }};
}

Command overlay(const char* label, ImGuiKeyChord keys, const char* keys_label, bool DebugOptions::* flag) {
    return {label, keys, keys_label, [flag](Sandbox& it) { it.overlays.*flag = !(it.overlays.*flag); },
            [flag](const Sandbox& it) { return it.overlays.*flag; }};
}

Menu file_menu() {
    return {
        "File",
        {
            {"Open...", ImGuiMod_Ctrl | ImGuiKey_O, "Ctrl+O", open_file},
            {"Next sample", ImGuiKey_PageDown, "Page Down", [](Sandbox& it) { open_neighbour(it, 1); }},
            {"Previous sample", ImGuiKey_PageUp, "Page Up", [](Sandbox& it) { open_neighbour(it, -1); }},
            exporting("Save a recording...", ImGuiMod_Ctrl | ImGuiKey_R, "Ctrl+R", ".recording", save_recording),
            exporting("Save a replay page...", ImGuiMod_Ctrl | ImGuiKey_E, "Ctrl+E", ".html", save_page),
            {"Load profiles...", ImGuiMod_Ctrl | ImGuiKey_L, "Ctrl+L", load_profiles},
            {"Save profiles...", ImGuiMod_Ctrl | ImGuiKey_P, "Ctrl+P", save_profiles},
            {"Save the ragdoll's overrides", ImGuiMod_Ctrl | ImGuiKey_S, "Ctrl+S", &Sandbox::save_overrides},
            {"Save a screenshot", ImGuiKey_F12, "F12", [](Sandbox& it) { it.screenshot = suggested_path(it, ".png"); }},
            {"Quit", ImGuiMod_Ctrl | ImGuiKey_Q, "Ctrl+Q", [](Sandbox& it) { it.wants_to_quit = true; }},
        }};
}

Menu time_menu() {
    return {"Time",
            {
                {"Pause", ImGuiKey_Space, "Space", [](Sandbox& it) { it.session.paused = !it.session.paused; },
                 [](const Sandbox& it) { return it.session.paused; }},
                {"Step forward", ImGuiKey_RightArrow, "Right", &Sandbox::step_forward, {}, true},
                {"Step back", ImGuiKey_LeftArrow, "Left", &Sandbox::step_back, {}, true},
                {"To the start", ImGuiKey_Home, "Home", [](Sandbox& it) { it.go_to(0); }},
                {"To the end", ImGuiKey_End, "End", [](Sandbox& it) { it.go_to(it.session.timeline().last()); }},
                {"Slower", ImGuiKey_DownArrow, "Down",
                 [](Sandbox& it) { it.session.speed = std::max(it.session.speed / 2, slowest_speed); }},
                {"Faster", ImGuiKey_UpArrow, "Up",
                 [](Sandbox& it) { it.session.speed = std::min(it.session.speed * 2, fastest_speed); }},
                {"Start afresh", ImGuiKey_R, "R", [](Sandbox& it) { it.session.restart(); }},
                {"Switch the backend", ImGuiMod_Ctrl | ImGuiKey_B, "Ctrl+B",
                 [](Sandbox& it) {
                     it.session.switch_backend(it.session.world().backend_name() == "jolt" ? "substep" : "jolt");
                 }},
            }};
}

Menu act_menu() {
    return {"Act",
            {
                {"Shoot",
                 ImGuiKey_X,
                 "X",
                 [](Sandbox& it) { it.session.timeline().apply(shoot(it.session.scene(), it.aim, it.prop_size())); },
                 {},
                 true},
                {"Blast", ImGuiKey_B, "B",
                 [](Sandbox& it) { it.session.timeline().apply(blast(it.aimed_point(), it.prop_size())); }},
                {"Go limp, or get up", ImGuiKey_L, "L",
                 [](Sandbox& it) {
                     it.session.timeline().apply(toggle_limp(it.session.scene(), it.session.selected_body()));
                 }},
                {"Delete the body", ImGuiKey_Delete, "Delete", remove_selected},
                dropping("Drop a box", ImGuiKey_1, "1", Prop::Box),
                dropping("Drop a ball", ImGuiKey_2, "2", Prop::Ball),
                dropping("Drop a capsule", ImGuiKey_3, "3", Prop::Capsule),
                dropping("Drop a cylinder", ImGuiKey_4, "4", Prop::Cylinder),
                dropping("Stack crates", ImGuiKey_5, "5", Prop::Crates),
                dropping("Drop a character", ImGuiKey_6, "6", Prop::Character),
                dropping("Drop a car", ImGuiKey_7, "7", Prop::Car),
            }};
}

Menu view_menu() {
    return {"View",
            {
                toggle("Follow the selected body", ImGuiKey_F, "F", &Sandbox::follows),
                toggle("Panels", ImGuiKey_H, "H", &Sandbox::shows_panels),
                toggle("Meshes", ImGuiKey_M, "M", &Sandbox::shows_meshes),
                toggle("Shadows", ImGuiKey_None, "", &Sandbox::shows_shadows),
                overlay("Colliders", ImGuiKey_F1, "F1", &DebugOptions::colliders),
                overlay("Contacts", ImGuiKey_F2, "F2", &DebugOptions::contacts),
                overlay("Joints", ImGuiKey_F3, "F3", &DebugOptions::joints),
                overlay("Forces", ImGuiKey_F4, "F4", &DebugOptions::forces),
                overlay("Velocities", ImGuiKey_F5, "F5", &DebugOptions::velocities),
                overlay("Centres of mass", ImGuiKey_F6, "F6", &DebugOptions::centers_of_mass),
                overlay("Bones and IK", ImGuiKey_F7, "F7", &DebugOptions::animation),
            }};
}

bool is_pressed(const Command& command) {
    const ImGuiIO& io = ImGui::GetIO();
    // In a slow frame, Ctrl may be up again by the time that its key is seen. Shift is for running, and is ignored.
    const bool has_ctrl =
        io.KeyCtrl || ImGui::IsKeyReleased(ImGuiKey_LeftCtrl) || ImGui::IsKeyReleased(ImGuiKey_RightCtrl);
    return command.keys != ImGuiKey_None && !io.WantCaptureKeyboard && !io.KeyAlt && !io.KeySuper &&
           has_ctrl == ((command.keys & ImGuiMod_Ctrl) != 0) &&
           ImGui::IsKeyPressed(static_cast<ImGuiKey>(command.keys & ~ImGuiMod_Mask_), command.repeats);
}

} // namespace

void show_commands(Sandbox& sandbox) {
    static const std::array menus{file_menu(), time_menu(), act_menu(), view_menu()};
    const bool shows_bar = ImGui::BeginMainMenuBar();
    for (const Menu& menu : menus) {
        const bool is_open = shows_bar && ImGui::BeginMenu(menu.title);
        for (const Command& command : menu.commands) {
            const bool is_chosen =
                is_open && ImGui::MenuItem(command.label, command.keys_label, command.is_on && command.is_on(sandbox));
            if (is_chosen || is_pressed(command)) sandbox.session.attempt([&] { command.run(sandbox); });
        }
        if (is_open) ImGui::EndMenu();
    }
    if (!shows_bar) return;
    ImGui::TextDisabled("   Drag a body, or drag elsewhere to orbit. Shift pans, and the wheel zooms.");
    ImGui::EndMainMenuBar();
}

} // namespace sinew::play
