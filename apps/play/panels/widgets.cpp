#include "widgets.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cfloat>
#include <cmath>

namespace sinew::play {
namespace {

constexpr ImGuiSliderFlags drag_flags = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat;

} // namespace

void show_text(std::string_view text) {
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
}

bool text_row(std::string_view text, bool selected, int id) {
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(id);
    const bool clicked = ImGui::Selectable("##row", selected);
    ImGui::PopID();
    ImGui::SameLine(left);
    text = text.substr(0, text.find('\n'));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    return clicked;
}

bool field(const char* label, float& value, float low, float high) {
    const float speed = std::isfinite(value) ? std::max(std::abs(value), 1.0F) / 200 : 0;
    return ImGui::DragFloat(label, &value, speed, std::max(low, -FLT_MAX), std::min(high, FLT_MAX), "%.4g", drag_flags);
}

bool field(const char* label, glm::vec3& value) {
    return ImGui::DragFloat3(label, glm::value_ptr(value), 0.02F, 0, 0, "%.2f", ImGuiSliderFlags_NoRoundToFormat);
}

bool field(const char* label, bool& value) {
    return ImGui::Checkbox(label, &value);
}

bool field(const char* label, glm::quat& value) {
    glm::vec3 degrees = glm::degrees(glm::eulerAngles(value));
    if (!ImGui::DragFloat3(label, glm::value_ptr(degrees), 0.5F, 0, 0, "%.0f", ImGuiSliderFlags_NoRoundToFormat))
        return false;
    value = glm::quat(glm::radians(degrees));
    return true;
}

bool angle_field(const char* label, float& value) {
    float degrees = glm::degrees(value);
    if (!ImGui::DragFloat(label, &degrees, 0.5F, 0, 0, "%.1f deg", ImGuiSliderFlags_NoRoundToFormat)) return false;
    value = glm::radians(degrees);
    return true;
}

bool bound_field(const char* label, float& value, float usual, float low, float high) {
    bool is_bounded = std::isfinite(value);
    ImGui::PushID(label);
    bool changed = field(is_bounded ? "###bounded" : label, is_bounded);
    if (changed) value = is_bounded ? usual : infinity;
    if (is_bounded) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
        changed |= field(label, value, low, high);
    }
    ImGui::PopID();
    return changed;
}

bool section(const char* title, bool open) {
    return ImGui::CollapsingHeader(title, open ? ImGuiTreeNodeFlags_DefaultOpen : ImGuiTreeNodeFlags_None);
}

} // namespace sinew::play
