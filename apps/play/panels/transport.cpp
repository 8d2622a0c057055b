#include "panels.hpp"

#include <fmt/format.h>

namespace sinew::play {
namespace {

/// On the slider that was just drawn: a tick wherever the user changed something.
void mark_edits(const Timeline& timeline) {
    const float margin = ImGui::GetStyle().GrabMinSize / 2 + 2;
    const float left = ImGui::GetItemRectMin().x + margin;
    const float width = ImGui::GetItemRectSize().x - 2 * margin;
    const float bottom = ImGui::GetItemRectMax().y;
    const auto length = static_cast<float>(std::max<std::uint64_t>(timeline.last() - timeline.first(), 1));
    float last_x = 0;
    for (const TimedEdit& edit : timeline.edits()) {
        if (edit.tick < timeline.first()) continue;
        const float x = std::floor(left + width * static_cast<float>(edit.tick - timeline.first()) / length);
        if (std::exchange(last_x, x) != x)
            ImGui::GetWindowDrawList()->AddRectFilled({x, bottom - 5}, {x + 2, bottom}, IM_COL32(255, 190, 60, 255));
    }
}

} // namespace

void show_transport(Sandbox& sandbox) {
    Session& session = sandbox.session;
    Timeline& timeline = session.timeline();
    const float em = ImGui::GetFontSize();
    if (ImGui::Button(session.paused ? "Play###pause" : "Pause###pause", {4 * em, 0})) session.paused = !session.paused;
    ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
    ImGui::SameLine();
    if (ImGui::ArrowButton("back", ImGuiDir_Left)) sandbox.step_back();
    ImGui::SameLine();
    if (ImGui::ArrowButton("forward", ImGuiDir_Right)) sandbox.step_forward();
    ImGui::PopItemFlag();

    ImGui::SameLine();
    ImGui::SetNextItemWidth(7 * em);
    ImGui::SliderFloat("##speed", &session.speed, slowest_speed, fastest_speed, "speed %.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);

    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    std::uint64_t tick = timeline.now();
    const std::uint64_t first = timeline.first();
    const std::uint64_t last = timeline.last();
    const std::string label = fmt::format("tick {} of {}, {:.2f} s", tick, last, session.world().time());
    ImGui::SliderScalar("##tick", ImGuiDataType_U64, &tick, &first, &last, label.c_str(),
                        ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActive()) sandbox.go_to(tick);
    mark_edits(timeline);
}

} // namespace sinew::play
