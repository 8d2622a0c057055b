#include "force_targets.hpp"

#include "cloth/cloths.hpp"
#include "gravity/carriers.hpp"
#include "gravity/gravity_zone.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// A generator is an edge of a graph of bodies. Only a spring has a body at either end.
bool is_spring(const WorldState& state, std::uint32_t force) {
    return state.forces[force].body != std::array{no_index, no_index};
}

/// A ball at least that large, from a fixed set, so that no tick has to build one. Null above 4 km, where the broad
/// phase would rule out little and the narrow phase loses small bodies to rounding.
const Shape* ball_around(float radius) {
    // 15 doublings, from 0.25 m to 4,096 m.
    constexpr float smallest = 0.25F;
    static const auto balls = [] {
        std::array<Shape, 15> all;
        float size = smallest;
        for (Shape& ball : all) ball = Sphere{std::exchange(size, size * 2)};
        return all;
    }();
    float size = smallest;
    for (const Shape& ball : balls) {
        if (std::exchange(size, size * 2) >= radius) return &ball;
    }
    return nullptr;
}

/// Whether the body is near enough for a generator that has a reach of its own.
bool within_reach(const WorldCore& core, const Generator& generator, std::uint32_t body) {
    if (const auto* explosion = std::get_if<Explosion>(&generator)) {
        return glm::distance(core.backend->read_mass(body).center, explosion->center) < explosion->radius;
    }
    if (const auto* vortex = std::get_if<Vortex>(&generator)) {
        const glm::vec3 offset = core.backend->read_mass(body).center - vortex->center;
        return glm::length(glm::cross(offset, unit_vector(vortex->axis))) < vortex->radius;
    }
    const auto* fluid = std::get_if<Buoyancy>(&generator);
    if (fluid == nullptr) return true;
    const ShapeData* shape = ShapeData::of(core.state.bodies[body].config.shape);
    return shape != nullptr &&
           glm::dot(unit_vector(fluid->up), core.state.poses[body].position) - shape->radius < fluid->level;
}

/// Wakes the body, and all that sleeps on springs from it: those hold each other up.
void wake_along_springs(WorldCore& core, std::uint32_t first) {
    std::vector<std::uint32_t>& woken = core.scratch.targets;
    core.wake(first);
    woken.assign(1, first);
    while (!woken.empty()) {
        const std::uint32_t body = woken.back();
        woken.pop_back();
        core.state.forces.for_each_of(body, [&](std::uint32_t spring) {
            const auto& edge = core.state.forces[spring];
            const std::uint32_t other = edge.other(body);
            if (!edge.value.desc.enabled || !is_dynamic(core, other) || is_awake(core, other)) return;
            core.wake(other);
            woken.push_back(other);
        });
    }
}

/// An end that is merely awake does not disturb the other, or neither could be the first to sleep.
bool disturbs_other_end(const WorldCore& core, std::uint32_t body) {
    if (!is_awake(core, body)) return false;
    const BodyState state = core.backend->read_body(body);
    if (is_dynamic(core, body)) return core.state.bodies[body].reported_asleep || is_moving(core, body, state);
    return state.linear_velocity != glm::vec3(0) || state.angular_velocity != glm::vec3(0);
}

} // namespace

bool is_dynamic(const WorldCore& core, std::uint32_t body) {
    return body != no_index && core.state.bodies[body].acting_motion() == MotionType::Dynamic;
}

bool is_awake(const WorldCore& core, std::uint32_t body) {
    return body != no_index && core.state.bodies[body].acting_motion() != MotionType::Static &&
           !core.backend->read_body(body).asleep;
}

Result<> find_targets(const WorldCore& core, const ForceDesc& desc, bool awake_only, std::vector<std::uint32_t>& found,
                      const std::optional<Pose>& carrier) {
    const WorldState& state = core.state;
    found.clear();
    const auto* explosion = std::get_if<Explosion>(&desc.generator);
    backend::Query query{.layers = desc.layers, .triggers = true, .awake_only = awake_only};
    // Candidates come from the narrowest source that the description allows. All its conditions are then applied.
    if (desc.volume) {
        query.shape = &desc.volume->shape;
        query.start = volume_pose(*desc.volume, carrier);
        SINEW_TRY(core.backend->overlap(query, found));
    } else if (desc.bodies) {
        for (const BodyId body : *desc.bodies) {
            if (core.holds(state.bodies, body) && (!awake_only || is_awake(core, body.index())))
                found.push_back(body.index());
        }
    } else if (const Shape* ball = explosion != nullptr ? ball_around(explosion->radius) : nullptr) {
        query.shape = ball;
        query.start.position = explosion->center;
        SINEW_TRY(core.backend->overlap(query, found));
    } else if (awake_only) {
        core.backend->awake_bodies(found);
    } else {
        state.bodies.for_each([&](std::uint32_t body) { found.push_back(body); });
    }
    std::erase_if(found, [&](std::uint32_t body) {
        return !is_dynamic(core, body) || !desc.layers.contains(core.layer_of(body)) ||
               (desc.volume && desc.bodies && !std::ranges::binary_search(*desc.bodies, core.body_id(body))) ||
               !within_reach(core, desc.generator, body);
    });
    return {};
}

Result<> add_character_targets(const WorldCore& core, const ForceDesc& desc, std::vector<std::uint32_t>& found) {
    const CharacterForces& characters = core.scratch.character_forces;
    if (characters.bodies.empty()) return {};
    const std::ptrdiff_t first = std::ssize(found);
    if (desc.volume) {
        const Pose pose{desc.volume->pose.position, normalized(desc.volume->pose.rotation)};
        SINEW_TRY(
            core.backend->overlap({.shape = &desc.volume->shape, .start = pose, .layers = characters.layers}, found));
    } else {
        found.insert(found.end(), characters.bodies.begin(), characters.bodies.end());
    }
    const auto is_spared = [&](std::uint32_t body) {
        return !feels_forces(core, body) || !desc.layers.contains(core.layer_of(body)) ||
               (desc.bodies && !std::ranges::binary_search(*desc.bodies, core.body_id(body))) ||
               !within_reach(core, desc.generator, body);
    };
    found.erase(std::remove_if(found.begin() + first, found.end(), is_spared), found.end());
    return {};
}

void wake_targets(WorldCore& core, std::uint32_t force) {
    const auto& edge = core.state.forces[force];
    if (!edge.value.desc.enabled) return;
    wake_cloths_under(core, force);
    std::vector<std::uint32_t>& bodies = core.scratch.targets;
    if (zone_carrier(edge.value.desc.generator)) {
        const auto& zone = std::get<GravityZone>(edge.value.desc.generator);
        const std::optional<Pose> now = carrier_pose(core, edge.value.desc);
        for (const std::optional<Pose>& carrier : {edge.value.woke_at, now}) {
            if (!carrier || !find_targets(core, edge.value.desc, false, bodies, carrier)) continue;
            for (const std::uint32_t body : bodies) {
                if (!now || !is_spared_by_carrier(core, zone, body)) core.wake(body);
            }
        }
        return;
    }
    bodies.assign(edge.body.begin(), edge.body.end());
    // A search that fails here fails in the tick too, which reports it.
    if (!is_spring(core.state, force) && !find_targets(core, edge.value.desc, false, bodies)) return;
    for (const std::uint32_t body : bodies) core.wake(body);
}

void wake_disturbed(WorldCore& core) {
    const auto& forces = core.state.forces;
    forces.edges().for_each([&](std::uint32_t force) {
        const ForceDesc& desc = forces[force].value.desc;
        if (desc.keeps_awake || std::holds_alternative<Explosion>(desc.generator)) wake_targets(core, force);
        if (zone_carrier(desc.generator)) follow_carrier(core, force);
    });
    forces.edges().for_each([&](std::uint32_t force) {
        const auto& edge = forces[force];
        if (!edge.value.desc.enabled) return;
        for (std::size_t side = 0; side < 2; ++side) {
            if (is_dynamic(core, edge.body[side]) && disturbs_other_end(core, edge.body[1 - side]))
                wake_along_springs(core, edge.body[side]);
        }
    });
}

} // namespace sinew
