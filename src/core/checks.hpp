#pragma once

#include "failure.hpp"

#include <sinew/pose.hpp>

#include <cmath>
#include <string_view>

// Checks of caller input. Each comparison is written so that NaN fails it.

namespace sinew {

/// Above any real length, speed or force, and low enough that products of two stay finite in a float.
inline constexpr float largest_value = 1e15F;
/// In metres. Its cube, a volume, is still finite in a float.
inline constexpr float largest_length = 1e9F;

inline Result<> check_range(std::string_view name, double value, double low, double high) {
    if (value >= low && value <= high) return {};
    return bad_argument("{} is {:g}, but must be from {:g} to {:g}", name, value, low, high);
}

inline Result<> check_positive(std::string_view name, double value, double high = largest_value) {
    if (value > 0 && value <= high) return {};
    return bad_argument("{} is {:g}, but must be above 0 and at most {:g}", name, value, high);
}

inline Result<> check_not_negative(std::string_view name, double value) {
    return check_range(name, value, 0, largest_value);
}

inline Result<> check_finite(std::string_view name, double value) {
    return check_range(name, value, -largest_value, largest_value);
}

inline bool is_within(glm::vec3 v, float limit) {
    return std::abs(v.x) <= limit && std::abs(v.y) <= limit && std::abs(v.z) <= limit;
}

inline Result<> check_vector(std::string_view name, glm::vec3 v, float limit = largest_value) {
    if (is_within(v, limit)) return {};
    return bad_argument("{} is ({}, {}, {}), but must be finite and within {:g} of 0", name, v.x, v.y, v.z, limit);
}

inline Result<> check_point(std::string_view name, glm::vec3 point) {
    return check_vector(name, point, largest_length);
}

inline Result<> check_direction(std::string_view name, glm::vec3 v) {
    if (std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z) && v != glm::vec3(0)) return {};
    return bad_argument("{} is ({}, {}, {}), but must be finite and not zero", name, v.x, v.y, v.z);
}

inline Result<> check_rotation(std::string_view name, glm::quat q) {
    const float size = std::abs(q.x) + std::abs(q.y) + std::abs(q.z) + std::abs(q.w);
    if (size > 0 && std::isfinite(size)) return {};
    return bad_argument("{} is ({}, {}, {}, {}), but must be finite and not zero", name, q.x, q.y, q.z, q.w);
}

inline Result<> check_pose(const Pose& pose) {
    SINEW_TRY(check_point("position", pose.position));
    return check_rotation("rotation", pose.rotation);
}

/// For an enumeration whose values run from 0 to `last`.
template <class Enum>
Result<> check_enum(std::string_view name, Enum value, Enum last) {
    if (value <= last) return {};
    return bad_argument("{} is {}, but must be from 0 to {}", name, static_cast<unsigned>(value),
                        static_cast<unsigned>(last));
}

} // namespace sinew
