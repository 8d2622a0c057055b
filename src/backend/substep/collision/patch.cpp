#include "patch.hpp"

#include <algorithm>

namespace sinew::substep {

void Patch::choose_from(std::span<const Quad> candidates) {
    if (candidates.size() <= most_points) {
        std::ranges::copy(candidates, points.begin());
        count = static_cast<std::uint32_t>(candidates.size());
        return;
    }
    const auto best = [&](const auto& score) { return &*std::ranges::max_element(candidates, {}, score); };
    // Depth alone would choose by rounding among the points of a level face, and might take one from the middle.
    const Vec3 any_point = candidates[0].xyz();
    const Quad* first = best([&](const Quad& point) { return 0.01F * (point.xyz() - any_point).Length() - point.w; });
    const Vec3 origin = first->xyz();
    const Quad* second = best([&](const Quad& point) { return (point.xyz() - origin).LengthSq(); });
    const Vec3 across = (second->xyz() - origin).Cross(normal);
    const Quad* left = best([&](const Quad& point) { return (point.xyz() - origin).Dot(across); });
    const Quad* right = best([&](const Quad& point) { return (origin - point.xyz()).Dot(across); });
    const float least_area = 1e-3F * across.LengthSq();
    count = 0;
    points[count++] = *first;
    if (second != first) points[count++] = *second;
    if ((left->xyz() - origin).Dot(across) > least_area) points[count++] = *left;
    if ((origin - right->xyz()).Dot(across) > least_area) points[count++] = *right;
}

} // namespace sinew::substep
