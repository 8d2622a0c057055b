#include "sandbox.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

namespace sinew::play {

void show_question(Sandbox& sandbox) {
    if (!sandbox.question) return;
    PathQuestion& question = *sandbox.question;
    if (!ImGui::IsPopupOpen(question.title.c_str())) ImGui::OpenPopup(question.title.c_str());
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal(question.title.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize)) return;

    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(34 * ImGui::GetFontSize());
    const bool entered = ImGui::InputTextWithHint(
        "##path", "A path", &question.path, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    std::error_code unknown;
    const bool replaces = question.writes && std::filesystem::exists(question.path, unknown);
    // Enter alone must not cost the user a file.
    const bool confirmed = ImGui::Button(replaces          ? "Replace that file"
                                         : question.writes ? "Save"
                                                           : "Open") ||
                           (entered && !replaces);
    ImGui::SameLine();
    const bool cancelled = ImGui::Button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape);
    if (cancelled || (confirmed && sandbox.session.attempt([&] { question.answer(question.path); }))) {
        sandbox.question.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace sinew::play
