#pragma once

#include <sinew/shape.hpp>

#include <imgui.h>

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>

// Fields of the panels. Each returns whether the user has changed its value.

namespace sinew::play {

// These show a user's text as it is, whatever % or ## it holds.
void show_text(std::string_view text);
bool text_row(std::string_view text, bool selected, int id);

/// Dragged by a share of its size, or clicked to type.
bool field(const char* label, float& value, float low = -infinity, float high = infinity);
bool field(const char* label, glm::vec3& value);
bool field(const char* label, bool& value);
/// As degrees about X, Y and Z.
bool field(const char* label, glm::quat& value);
/// In degrees, for a value in radians.
bool angle_field(const char* label, float& value);
/// With a box to tick for a value other than infinity, which then starts as `usual`.
bool bound_field(const char* label, float& value, float usual, float low = 0, float high = infinity);

/// A box to tick, for an optional that then starts as `usual`.
template <class T>
bool presence_field(const char* label, std::optional<T>& value, const T& usual) {
    bool is_present = value.has_value();
    if (!field(label, is_present)) return false;
    value = is_present ? std::optional(usual) : std::nullopt;
    return true;
}

/// `names` are those of the enumerators, from 0.
template <class Enum>
bool choice(const char* label, Enum& value, std::initializer_list<const char*> names) {
    auto index = static_cast<int>(value);
    if (!ImGui::Combo(label, &index, names.begin(), static_cast<int>(names.size()))) return false;
    value = static_cast<Enum>(index);
    return true;
}

/// Whether any of the fields has changed. Unlike ||, it has drawn them all, and in order.
inline bool any(std::initializer_list<bool> fields) {
    return std::ranges::contains(fields, true);
}

bool section(const char* title, bool open = true);

} // namespace sinew::play
