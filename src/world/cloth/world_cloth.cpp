#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "cloth_job.hpp"
#include "world_core.hpp"

// World: the methods that read a cloth.

namespace sinew {
namespace cloth {
namespace {

/// Of a particle, from the centre.
glm::vec3 drawn_at(const ClothRecord& record, std::uint32_t particle, float fraction) {
    const glm::vec3 now = record.positions[particle];
    return record.previous.empty() ? now : now + (record.previous[particle] - now) * (1 - fraction);
}

void write_positions(const ClothRecord& record, float fraction, std::span<glm::vec3> positions) {
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex)
        positions[vertex] = record.center + drawn_at(record, record.model().particle_of[vertex], fraction);
}

/// Weighted by area. They are summed by particle first, whose number is never above those of its vertices.
void write_normals(const ClothRecord& record, float fraction, std::span<glm::vec3> normals) {
    const ClothModel& model = record.model();
    std::ranges::fill(normals, glm::vec3(0));
    for (const Corners& corners : model.triangles) {
        const glm::vec3 first = drawn_at(record, corners[0], fraction);
        const glm::vec3 normal =
            glm::cross(drawn_at(record, corners[1], fraction) - first, drawn_at(record, corners[2], fraction) - first);
        for (const std::uint32_t particle : corners) normals[particle] += normal;
    }
    for (std::size_t vertex = normals.size(); vertex-- > 0;) {
        const glm::vec3 sum = normals[model.particle_of[vertex]];
        normals[vertex] = sum == glm::vec3(0) ? sum : unit_vector(sum);
    }
}

Result<std::vector<glm::vec3>> per_vertex(const WorldCore& core, std::string_view operation, ClothId id, float fraction,
                                          void (*write)(const ClothRecord&, float, std::span<glm::vec3>)) {
    return core.read(operation, id, [&](std::uint32_t index) {
        const ClothRecord& record = core.state.cloths[index];
        std::vector<glm::vec3> values(record.model().particle_of.size());
        write(record, fraction, values);
        return values;
    });
}

bool crosses(const Bounds& bounds, glm::dvec3 origin, glm::dvec3 direction, double length) {
    double enter = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = bounds.low[axis] - origin[axis];
        const double high = bounds.high[axis] - origin[axis];
        if (direction[axis] == 0) {
            if (low > 0 || high < 0) return false;
            continue;
        }
        enter = std::max(enter, std::min(low / direction[axis], high / direction[axis]));
        length = std::min(length, std::max(low / direction[axis], high / direction[axis]));
    }
    return enter <= length;
}

/// By Moller and Trumbore's test, which reaches a little past each edge so that no ray slips between two triangles.
void cast_at(const ClothRecord& record, ClothId id, const Ray& ray, std::optional<ClothHit>& nearest) {
    constexpr double overlap = 1e-9;
    const ClothModel& model = record.model();
    const glm::dvec3 origin = glm::dvec3(ray.origin) - glm::dvec3(record.center);
    const glm::dvec3 direction = glm::normalize(glm::dvec3(ray.direction));
    if (!crosses(Bounds{record.low, record.high}.grown(1e-4F), origin, direction, ray.max_distance)) return;
    for (std::size_t triangle = 0; triangle < model.desc.triangles.size() / 3; ++triangle) {
        const auto corner = [&](std::size_t i) {
            return glm::dvec3(record.positions[model.particle_of[model.desc.triangles[3 * triangle + i]]]);
        };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        const double facing = -glm::dot(normal, direction);
        if (facing == 0) continue;
        const glm::dvec3 moment = glm::cross(origin - corner(0), direction);
        const double u = glm::dot(corner(2) - corner(0), moment) / facing;
        const double v = glm::dot(corner(0) - corner(1), moment) / facing;
        const auto distance = static_cast<float>(glm::dot(origin - corner(0), normal) / facing);
        if (u < -overlap || v < -overlap || u + v > 1 + overlap || distance < 0 || distance > ray.max_distance)
            continue;
        if (nearest && nearest->distance <= distance) continue;
        nearest = {id, static_cast<std::uint32_t>(triangle), distance, ray.origin + glm::vec3(direction) * distance,
                   glm::vec3(glm::normalize(facing > 0 ? normal : -normal))};
    }
}

} // namespace
} // namespace cloth

bool World::contains(ClothId cloth) const {
    return core_->holds(core_->state.cloths, cloth);
}

std::vector<ClothId> World::cloths() const {
    return core_->handles<ClothId>(core_->state.cloths);
}

Result<ClothDesc> World::cloth_desc(ClothId cloth) const {
    return core_->read(__func__, cloth, [&](std::uint32_t index) { return core_->state.cloths[index].model().desc; });
}

Result<ClothState> World::cloth_state(ClothId cloth) const {
    return core_->read(__func__, cloth, [&](std::uint32_t index) {
        const ClothRecord& record = core_->state.cloths[index];
        const ClothModel& model = record.model();
        return ClothState{.vertex_count = static_cast<std::uint32_t>(model.particle_of.size()),
                          .joint_count = model.joint_count,
                          .mass = model.mass,
                          .volume = model.volume > 0 ? enclosed_volume(model.triangles, record.positions) : 0,
                          .bounds_min = record.center + record.low,
                          .bounds_max = record.center + record.high,
                          .asleep = record.asleep,
                          .enabled = record.enabled};
    });
}

Result<std::vector<BodyId>> World::cloth_touching(ClothId cloth) const {
    return core_->read(__func__, cloth, [&](std::uint32_t index) {
        std::vector<BodyId> bodies;
        for (const ClothTouch& touch : core_->state.cloths[index].touches) {
            if (contains(touch.body)) bodies.push_back(touch.body);
        }
        return bodies;
    });
}

Result<std::optional<ClothHit>> World::cast_cloth_ray(const Ray& ray, LayerMask layers) const {
    return core_->report(__func__, [&]() -> Result<std::optional<ClothHit>> {
        SINEW_TRY(check_point("origin", ray.origin));
        SINEW_TRY(check_direction("direction", ray.direction));
        SINEW_TRY(check_range("max_distance", ray.max_distance, 0, infinity));
        SINEW_TRY(check_layers(layers));
        const Store<ClothRecord>& all = core_->state.cloths;
        std::optional<ClothHit> nearest;
        all.for_each([&](std::uint32_t index) {
            if (all[index].enabled && layers.contains(all[index].model().layer()))
                cloth::cast_at(all[index], core_->handle<ClothId>(all, index), ray, nearest);
        });
        return nearest;
    }());
}

Result<std::vector<glm::vec3>> World::cloth_positions(ClothId cloth) const {
    return cloth::per_vertex(*core_, __func__, cloth, 1, cloth::write_positions);
}

Result<std::vector<glm::vec3>> World::cloth_normals(ClothId cloth) const {
    return cloth::per_vertex(*core_, __func__, cloth, 1, cloth::write_normals);
}

Result<std::vector<glm::vec3>> World::cloth_velocities(ClothId cloth) const {
    return cloth::per_vertex(*core_, __func__, cloth, 1,
                             [](const ClothRecord& record, float, std::span<glm::vec3> out) {
                                 for (std::size_t i = 0; i < out.size(); ++i)
                                     out[i] = record.velocities[record.model().particle_of[i]];
                             });
}

Result<std::vector<glm::vec3>> World::interpolated_cloth_positions(ClothId cloth) const {
    return cloth::per_vertex(*core_, __func__, cloth, interpolation_fraction(), cloth::write_positions);
}

Result<> World::interpolated_cloth_into(ClothId cloth, std::span<glm::vec3> positions,
                                        std::span<glm::vec3> normals) const {
    return core_->report(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(cloth));
        const ClothRecord& record = core_->state.cloths[index];
        const std::size_t count = record.model().particle_of.size();
        if (positions.size() != count || (normals.size() != count && !normals.empty())) {
            return bad_argument("cloth {} has {} vertices, but there is room for {} positions and {} normals", index,
                                count, positions.size(), normals.size());
        }
        cloth::write_positions(record, interpolation_fraction(), positions);
        if (!normals.empty()) cloth::write_normals(record, interpolation_fraction(), normals);
        return {};
    }());
}

} // namespace sinew
