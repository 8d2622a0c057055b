#include "pen.hpp"

#include <algorithm>

namespace sinew::debug {
namespace {

/// A rail with a stop at each end that the range has.
void draw_travel(const Pen& pen, int axis, const Limit& limit, float size) {
    const float open_reach = 5 * size;
    const float from = limit.min == -infinity ? std::min(limit.max, 0.0F) - open_reach : limit.min;
    const float to = limit.max == infinity ? std::max(limit.min, 0.0F) + open_reach : limit.max;
    pen.line(unit_axis(axis) * from, unit_axis(axis) * to);
    for (const float end : {limit.min, limit.max}) {
        if (std::isfinite(end)) pen.arc(unit_axis(axis) * end, axis, size / 4);
    }
}

/// The sector that b's next axis may sweep. A range of a whole turn or more is a full circle.
void draw_sector(const Pen& pen, int axis, const Limit& limit, float size) {
    const bool is_whole = limit.max - limit.min >= 2 * pi;
    pen.arc({}, axis, size, is_whole ? 0 : limit.min, is_whole ? 2 * pi : limit.max);
    for (const float end : {limit.min, limit.max}) {
        if (std::isfinite(end)) pen.line({}, size * around(unit_axis(axis + 1), unit_axis(axis + 2), end));
    }
}

void draw_cone(const Pen& pen, int axis, float half_angle, float size) {
    if (half_angle >= pi) return;
    constexpr int spokes = 8;
    const SinCos opening = sin_cos(half_angle);
    const glm::vec3 center = unit_axis(axis) * (size * static_cast<float>(opening.cos));
    const float radius = size * static_cast<float>(opening.sin);
    pen.arc(center, axis, radius);
    for (int i = 0; i < spokes; ++i) {
        pen.line({}, center + radius * around(unit_axis(axis + 1), unit_axis(axis + 2), 2 * pi * i / spokes));
    }
}

/// One end of the range of an axis that has no sign.
void draw_bound(const Pen& pen, JointAxis axis, float bound, float size) {
    using enum JointAxis;
    const int first = static_cast<int>(axis) - static_cast<int>(axis <= Distance ? DistanceFromX : SwingOfX);
    const bool is_about_all = axis == Distance || axis == Angle;
    for (int about = 0; about < 3; ++about) {
        if (!is_about_all && about != first) continue;
        if (axis <= Distance) {
            pen.arc({}, about, bound);
        } else {
            draw_cone(pen, about, bound, size);
        }
    }
}

} // namespace

void draw_limits(const Pen& pen, std::span<const AxisControl> controls, float size) {
    for (const AxisControl& control : controls) {
        // A locked axis leaves nothing to show, and an unbounded one nothing to stop at.
        if (!control.limit || control.limit->min == control.limit->max) continue;
        const Limit& limit = *control.limit;
        if (limit.min == -infinity && limit.max == infinity) continue;
        const int axis = static_cast<int>(control.axis) % 3;
        if (control.axis <= JointAxis::MoveZ) {
            draw_travel(pen, axis, limit, size);
        } else if (control.axis <= JointAxis::TurnZ) {
            draw_sector(pen, axis, limit, size);
        } else {
            for (const float bound : {limit.min, limit.max}) {
                if (bound > 0 && bound < infinity) draw_bound(pen, control.axis, bound, size);
            }
        }
    }
}

} // namespace sinew::debug
