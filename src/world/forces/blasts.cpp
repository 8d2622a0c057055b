#include "blasts.hpp"

#include "maths.hpp"
#include "memory/borrowed.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <cmath>

namespace sinew {
namespace {

/// m/s. A part may get this much more or less than its group as a whole, which joints can take up within a tick.
constexpr double most_speed_apart = 3;
/// m of each sight line that are left out at the centre, so that the surface that a rocket hit shields only its far
/// side.
constexpr float clearance = 0.01F;

/// The centroid, and six points around it: c +- 1.25 L e, for the Cholesky factor L of the solid's covariance. A
/// convex solid holds that ellipsoid up to a factor of sqrt(5/3) (Kannan, Lovasz and Simonovits), so none of them is
/// in the floor that it stands on.
std::array<glm::vec3, 7> points_within(const Moments& solid) {
    const glm::dvec3 centroid = solid.first / solid.amount;
    const glm::dmat3 covariance = solid.second / solid.amount - glm::outerProduct(centroid, centroid);
    glm::dmat3 rest = covariance;
    std::array<glm::vec3, 7> points{centroid};
    for (int axis = 0; axis < 3; ++axis) {
        const bool has_extent = rest[axis][axis] > 1e-9 * std::abs(covariance[axis][axis]);
        const glm::dvec3 column = has_extent ? rest[axis] / std::sqrt(rest[axis][axis]) : glm::dvec3(0);
        rest -= glm::outerProduct(column, column);
        points[2 * static_cast<std::size_t>(axis) + 1] = centroid + 1.25 * column;
        points[2 * static_cast<std::size_t>(axis) + 2] = centroid - 1.25 * column;
    }
    return points;
}

Result<bool> is_in_sight(const WorldCore& core, const Explosion& explosion, std::uint32_t body, glm::vec3 point) {
    const float distance = glm::distance(explosion.center, point);
    if (distance <= 2 * clearance) return true;
    const glm::vec3 start = explosion.center + (point - explosion.center) * (clearance / distance);
    Borrowed<backend::BodyHit, struct Shields> hits;
    const auto is_solid = [&](const backend::BodyHit& hit) { return !core.state.bodies[hit.body].config.query_only; };
    // Both ways, as a ray passes through the back of a mesh.
    for (const auto& [from, to] : {std::pair(start, point), std::pair(point, start)}) {
        if (from == to) break;
        const backend::Query line{
            .start = {from}, .travel = to - from, .layers = explosion.shielded_by, .ignore = std::span(&body, 1)};
        // Only a line that has met a hit box, which shields nothing, needs more than its first hit.
        for (const backend::HitMode mode : {backend::HitMode::Any, backend::HitMode::EachBody}) {
            hits.clear();
            SINEW_TRY(core.backend->cast(line, mode, hits));
            if (hits.empty()) break;
            if (std::ranges::any_of(hits, is_solid)) return false;
        }
    }
    return true;
}

/// Each part gets a = mean + k (a - mean), for the mean by mass, which keeps the sum of m a whatever k is.
void even_out(std::span<BlastPush* const> group, double most_apart) {
    glm::dvec3 total(0);
    double mass = 0;
    for (const BlastPush* part : group) {
        total += part->force;
        mass += 1.0 / part->inverse_mass;
    }
    const glm::dvec3 mean = total / mass;
    const auto apart = [&](const BlastPush& part) {
        return glm::dvec3(part.force) * static_cast<double>(part.inverse_mass) - mean;
    };
    double farthest = 0;
    for (const BlastPush* part : group) farthest = std::max(farthest, glm::length(apart(*part)));
    if (farthest <= most_apart) return;
    for (BlastPush* part : group)
        part->force = (mean + apart(*part) * (most_apart / farthest)) / static_cast<double>(part->inverse_mass);
}

} // namespace

Result<float> exposure(const WorldCore& core, const Explosion& explosion, std::uint32_t body, const ForceSample& seen) {
    if (explosion.shielded_by == LayerMask()) return 1.0F;
    if (seen.shape == nullptr || seen.shape->solid.amount <= 0) {
        SINEW_LET(in_sight, is_in_sight(core, explosion, body, seen.mass.center));
        return in_sight ? 1.0F : 0.0F;
    }
    const std::array points = points_within(seen.shape->solid);
    float count = 0;
    for (const glm::vec3 point : points) {
        SINEW_LET(in_sight, is_in_sight(core, explosion, body, to_world(core.state.poses[body], point)));
        count += in_sight ? 1.0F : 0.0F;
    }
    return count / static_cast<float>(points.size());
}

void share_through_joints(const WorldState& state, const ForceContext& context, std::vector<BlastPush>& pushes) {
    std::ranges::sort(pushes, {}, &BlastPush::body);
    Borrowed<BlastPush*, struct JoinedParts> group;
    const auto gather = [&](BlastPush& part) {
        if (part.inverse_mass > 0 && !std::exchange(part.gathered, true)) group.push_back(&part);
    };
    for (BlastPush& first : pushes) {
        group.clear();
        gather(first);
        for (std::size_t next = 0; next < group.size(); ++next) {
            const std::uint32_t body = group[next]->body;
            state.joints.for_each_of(body, [&](std::uint32_t joint) {
                const std::uint32_t other = state.joints[joint].other(body);
                const auto found = std::ranges::lower_bound(pushes, other, {}, &BlastPush::body);
                if (state.joints[joint].value.enabled && found != pushes.end() && found->body == other) gather(*found);
            });
        }
        if (group.size() < 2) continue;
        // The order of a body's joints depends on history, and that of a sum shows in its result.
        std::ranges::sort(group, {}, [](const BlastPush* part) { return part->body; });
        even_out(group, most_speed_apart * context.share / context.dt);
    }
}

} // namespace sinew
