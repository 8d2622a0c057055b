#pragma once

#include "maths.hpp"

#include <sinew/debug_draw.hpp>
#include <sinew/force.hpp>

#include <algorithm>
#include <span>

// The drawing primitives of the debug module. A Pen is a small value with a frame and a colour, copied to change
// either.

namespace sinew::debug {

using Color = std::array<std::uint8_t, 4>;

/// Straight pieces in a whole circle.
inline constexpr int circle_steps = 24;

inline glm::vec3 unit_axis(int axis) {
    return glm::mat3(1)[axis % 3];
}

/// The point `angle` round from `start` towards `quarter`, which are at right angles and as long as the radius.
inline glm::vec3 around(glm::vec3 start, glm::vec3 quarter, double angle) {
    const SinCos turn = sin_cos(angle);
    return start * static_cast<float>(turn.cos) + quarter * static_cast<float>(turn.sin);
}

/// Appends geometry that is given in some frame: a point p of it is at linear * p + origin.
struct Pen {
    DebugLists* lists = nullptr;
    Color color{255, 255, 255, 255};
    glm::mat3 linear{1};
    glm::vec3 origin{0};

    [[nodiscard]] Pen in(const glm::mat3& inner, glm::vec3 offset) const {
        return {lists, color, linear * inner, linear * offset + origin};
    }
    [[nodiscard]] Pen in(const Pose& pose) const { return in(to_matrix(pose.rotation), pose.position); }
    [[nodiscard]] Pen with(Color other) const { return {lists, other, linear, origin}; }

    void line(glm::vec3 from, glm::vec3 to) const {
        for (const glm::vec3 point : {from, to}) lists->lines.push_back({linear * point + origin, color});
    }

    /// Keeps it facing outwards under a mirror.
    void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) const {
        const bool mirrors = glm::dot(glm::cross(linear[0], linear[1]), linear[2]) < 0;
        if (mirrors) std::swap(b, c);
        for (const glm::vec3 point : {a, b, c}) lists->triangles.push_back({linear * point + origin, color});
    }

    /// About one of the frame's axes, with angles counted from the next axis.
    void arc(glm::vec3 center, int axis, float radius, double from = 0, double to = 2 * pi) const {
        const int steps = std::max(1, static_cast<int>(std::ceil((to - from) / (2 * pi) * circle_steps)));
        const auto at = [&](int step) {
            return center +
                   radius * around(unit_axis(axis + 1), unit_axis(axis + 2), from + (to - from) * step / steps);
        };
        for (int step = 0; step < steps; ++step) line(at(step), at(step + 1));
    }

    void cross(glm::vec3 center, float reach) const {
        for (int axis = 0; axis < 3; ++axis) line(center - unit_axis(axis) * reach, center + unit_axis(axis) * reach);
    }
};

/// The shape must have passed its check.
void draw_shape(const Pen& pen, const Shape& shape, const DebugOptions& options);
/// The controls must have been resolved. The pen is in the joint's frame on a.
void draw_limits(const Pen& pen, std::span<const AxisControl> controls, float size);
/// The pen is in the frame of its carrier, if it has one.
void draw_gravity_zone(const Pen& pen, const ForceDesc& force, const DebugOptions& options);
void draw_animation(const Pen& pen, const Scene& scene, float size);
void draw_vehicles(const Pen& pen, const World& world, const DebugOptions& options);

} // namespace sinew::debug
