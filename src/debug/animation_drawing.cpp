#include "pen.hpp"
#include "posing/markers.hpp"

namespace sinew::debug {
namespace {

constexpr Color bone_color{226, 232, 240, 255};
constexpr Color reach_color{232, 121, 249, 255};
constexpr Color footing_color{163, 230, 53, 255};
constexpr Color spring_bone_color{45, 212, 191, 255};
constexpr Color spring_collider_color{125, 211, 252, 255};

void draw_ball(const Pen& pen, glm::vec3 center, float radius) {
    for (int axis = 0; axis < 3 && radius > 0; ++axis) pen.arc(center, axis, radius);
}

} // namespace

void draw_animation(const Pen& pen, const Scene& scene, float size) {
    const PoseMarkers markers = markers_of(scene);
    for (const auto& [from, to, radius] : markers.bones) pen.with(bone_color).line(from, to);
    for (const auto& [from, to, radius] : markers.reaches) {
        pen.with(reach_color).line(from, to);
        pen.with(reach_color).cross(to, size / 4);
    }
    for (const auto& [from, to, radius] : markers.footings)
        pen.with(footing_color).line(from, from + (to - from) * size);
    for (const auto& [from, to, radius] : markers.springs) {
        pen.with(spring_bone_color).line(from, to);
        draw_ball(pen.with(spring_bone_color), to, radius);
    }
    for (const auto& [from, to, radius] : markers.spring_colliders) {
        draw_ball(pen.with(spring_collider_color), from, radius);
        if (from == to) continue;
        pen.with(spring_collider_color).line(from, to);
        draw_ball(pen.with(spring_collider_color), to, radius);
    }
}

} // namespace sinew::debug
