#include "part_shapes.hpp"

#include "body_axes.hpp"
#include "maths.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace sinew::fitting {
namespace {

/// In standard deviations. The tip of a cone is at about 3; what is much farther was weighted by mistake.
constexpr float farthest_point = 5;
/// The spread of the radius about a capsule's, as a share of it.
constexpr float least_round = 0.2F;
constexpr std::size_t most_hull_points = 64;

glm::vec3 extreme_of(std::span<const glm::vec3> points, glm::vec3 normal) {
    glm::vec3 extreme = points.front();
    float farthest = -infinity;
    for (const glm::vec3 point : points) {
        const float along = glm::dot(point, normal);
        if (along <= farthest) continue;
        farthest = along;
        extreme = point;
    }
    return extreme;
}

/// Takes offsets from the centre to a space where the points spread alike in every direction, by 1.
glm::mat3 whitening(const Points& points, glm::vec3 centre, float thinnest) {
    // The covariance. What is added to its diagonal keeps it invertible for flat skin.
    glm::dmat3 c(double{thinnest} * thinnest / 4);
    for (const glm::vec3 point : points) {
        const glm::dvec3 offset = point - centre;
        c += glm::outerProduct(offset, offset) / static_cast<double>(points.size());
    }
    // Its Cholesky factor L, with C = L L'. The inverse of L whitens.
    glm::dmat3 factor(0);
    for (int column = 0; column < 3; ++column) {
        factor[column] = c[column] / std::sqrt(c[column][column]);
        c -= glm::outerProduct(factor[column], factor[column]);
    }
    return glm::inverse(factor);
}

/// The 26 neighbours of a cube, and 24 directions between them.
Points spread_directions() {
    Points directions;
    for (int code = 0; code < 125; ++code) {
        const glm::ivec3 v = glm::ivec3(code % 5, code / 5 % 5, code / 25) - 2;
        const int square = v.x * v.x + v.y * v.y + v.z * v.z;
        if ((square >= 1 && square <= 3) || square == 5) directions.emplace_back(v);
    }
    return directions;
}

/// Adds the candidates that stick out the most, until none does by over `tolerance` in any of 218 directions. One point
/// for each of a few directions may cut the corners off a flat side, on which the part then comes to rest.
void add_missed_corners(Points& hull, std::span<const glm::vec3> candidates, float tolerance) {
    struct Support {
        glm::vec3 normal;
        glm::vec3 point;
        float gap;
    };
    std::vector<Support> supports;
    for (int code = 0; code < 343; ++code) {
        const glm::vec3 v = glm::ivec3(code % 7, code / 7 % 7, code / 49) - 3;
        if (largest(glm::abs(v)) < 3) continue;
        const glm::vec3 normal = glm::normalize(v);
        const glm::vec3 point = extreme_of(candidates, normal);
        supports.push_back({normal, point, glm::dot(point - extreme_of(hull, normal), normal)});
    }
    while (hull.size() < most_hull_points) {
        const Support worst = std::ranges::max(supports, {}, &Support::gap);
        if (worst.gap <= tolerance) return;
        hull.push_back(worst.point);
        for (Support& it : supports) it.gap = std::min(it.gap, glm::dot(it.point - worst.point, it.normal));
    }
}

} // namespace

MaterialRef ragdoll_material() {
    return Material{.name = "Ragdoll", .restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.6F};
}

Shape fit_hull(const Points& samples, const Points& corners, float thinnest) {
    const glm::vec3 centre = centre_of(samples);
    const glm::mat3 whiten = whitening(samples, centre, thinnest);
    Points candidates;
    std::size_t corner_count = 0;
    for (const Points* points : {&corners, &samples}) {
        corner_count = candidates.size();
        for (const glm::vec3 point : *points) {
            if (glm::length(whiten * (point - centre)) < farthest_point) candidates.push_back(point);
        }
    }
    for (int corner = 0; corner < 8; ++corner) {
        candidates.push_back(centre + (glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5F) * thinnest);
    }

    // The support point in each direction. They are even in the whitened space, so a long part keeps its sides.
    ConvexHull hull;
    for (const glm::vec3 direction : spread_directions()) {
        const glm::vec3 extreme = extreme_of(candidates, direction * whiten);
        if (std::ranges::find(hull.points, extreme) == hull.points.end()) hull.points.push_back(extreme);
    }
    // Samples lie between the corners, where there are any.
    add_missed_corners(hull.points, std::span(candidates).first(corner_count > 0 ? corner_count : candidates.size()),
                       0.5F * thinnest);
    return hull;
}

std::optional<CompoundChild> fit_capsule(const Points& samples, glm::vec3 direction, bool has_free_end) {
    if (samples.size() < 24) return std::nullopt;
    Points sorted = samples;
    std::ranges::stable_sort(sorted, {}, [&](glm::vec3 point) { return glm::dot(point, direction); });
    // The ends may be closed, and would make it seem thinner.
    const std::size_t trim = sorted.size() / 10;
    const auto shaft = std::span(sorted).subspan(trim, sorted.size() - 2 * trim);
    const std::array halves{shaft.first(shaft.size() / 2), shaft.subspan(shaft.size() / 2)};
    // The axis runs through the centroids of the two halves, and the radius is linear between their mean radii.
    const glm::vec3 origin = centre_of(halves[0]);
    const float span = glm::distance(origin, centre_of(halves[1]));
    const glm::vec3 axis = direction_or(centre_of(halves[1]) - origin, direction);

    const auto station = [&](glm::vec3 point) { return glm::dot(point - origin, axis); };
    const auto distance = [&](glm::vec3 point) { return glm::length(across(point - origin, axis)); };
    glm::vec2 radii(0);
    for (int i = 0; i < 2; ++i) {
        const std::span<glm::vec3> half = halves[static_cast<std::size_t>(i)];
        for (const glm::vec3 point : half) radii[i] += distance(point) / static_cast<float>(half.size());
    }
    const float mean = (radii[0] + radii[1]) / 2;
    if (!(span > mean && mean > 0.01F * span)) return std::nullopt;
    const auto radius_at = [&](float at) {
        return std::clamp(radii[0] + (radii[1] - radii[0]) * at / span, 0.6F * mean, 1.4F * mean);
    };
    float variance = 0;
    for (const glm::vec3 point : shaft) {
        const float error = distance(point) - radius_at(station(point));
        variance += error * error / static_cast<float>(shaft.size());
    }
    if (std::sqrt(variance) > least_round * mean) return std::nullopt;

    // The 1st and 99th percentiles, which stray points do not move.
    const float start = station(sorted[sorted.size() / 100]);
    const float end = station(sorted[sorted.size() - 1 - sorted.size() / 100]);
    const float bottom = start + 0.7F * radius_at(start);
    const float top = end - (has_free_end ? 1 : 0.7F) * radius_at(end);
    if (top - bottom < mean) return std::nullopt;
    return CompoundChild{.shape = Capsule{radius_at(bottom), top - bottom, radius_at(top)},
                         .position = origin + axis * ((bottom + top) / 2),
                         .rotation = rotation_between({0, 1, 0}, axis)};
}

} // namespace sinew::fitting
