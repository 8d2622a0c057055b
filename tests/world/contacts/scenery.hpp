#pragma once

#include "support.hpp"

#include <algorithm>
#include <vector>

namespace sinew::test {

using Bodies = std::vector<BodyId>;
using Events = std::vector<Event>;

inline MaterialRef preset(std::string_view name) {
    return ok(MaterialLibrary().find(name));
}

inline MaterialRef with_friction(float friction, CombineMode mode = CombineMode::Unset) {
    return Material{
        .restitution = 0, .static_friction = friction, .dynamic_friction = friction, .friction_combine = mode};
}

inline BodyId add_static(World& world, const Shape& shape, glm::vec3 at = glm::vec3(0)) {
    return ok(world.create_body({.shape = shape, .motion = MotionType::Static, .position = at}));
}

inline BodyId add_dynamic(World& world, const Shape& shape, glm::vec3 at, glm::vec3 speed = glm::vec3(0)) {
    return ok(world.create_body({.shape = shape, .position = at, .linear_velocity = speed}));
}

/// A flat strip of 1 m x 2 m cells along +X, two triangles each.
inline TriangleMesh strip(std::uint32_t cells) {
    TriangleMesh mesh;
    for (std::uint32_t i = 0; i <= cells; ++i) mesh.vertices.insert(mesh.vertices.end(), {{i, 0, -1}, {i, 0, 1}});
    for (std::uint32_t i = 0; i < 2 * cells; i += 2) {
        mesh.indices.insert(mesh.indices.end(), {i, i + 1, i + 2, i + 2, i + 1, i + 3});
    }
    return mesh;
}

inline HeightField flat_field(std::uint32_t columns, std::uint32_t rows) {
    return {.columns = columns, .rows = rows, .heights = std::vector<float>(std::size_t{columns} * rows)};
}

/// Steps the world, and returns all that it reported.
inline Events events_over(World& world, double seconds) {
    Events all;
    for (long tick = std::lround(seconds / world.clock_settings().fixed_dt); tick > 0; --tick) {
        ok(world.step());
        all.insert(all.end(), world.events().begin(), world.events().end());
    }
    return all;
}

inline Events only(EventType type, std::span<const Event> events) {
    Events kept(events.begin(), events.end());
    std::erase_if(kept, [&](const Event& event) { return event.type != type; });
    return kept;
}

/// The event of that type, of which there must be exactly one.
inline Event the(EventType type, std::span<const Event> events) {
    const Events kept = only(type, events);
    if (kept.size() != 1) throw std::runtime_error(std::to_string(kept.size()) + " events of the type, not 1");
    return kept[0];
}

/// m/s^2, averaged over that time.
inline glm::vec3 acceleration_over(World& world, BodyId body, double seconds) {
    const glm::vec3 before = velocity(world, body);
    run_for(world, seconds);
    return (velocity(world, body) - before) / static_cast<float>(seconds);
}

} // namespace sinew::test
