#pragma once

#include "failure.hpp"

#include <sinew/scene.hpp>

#include <utility>
#include <variant>

namespace sinew::bindings {

/// A World or a Scene. The bindings show a scene as a kind of world, so nobody can step a scene's world past it.
class Simulation {
public:
    explicit Simulation(World world) : content_(std::move(world)) {}
    explicit Simulation(Scene scene) : content_(std::move(scene)) {}
    /// Shows a world that belongs to someone else, such as that of a replay.
    explicit Simulation(World* borrowed) : content_(borrowed) {}

    [[nodiscard]] bool is_scene() const { return std::holds_alternative<Scene>(content_); }
    World& world() {
        if (World** borrowed = std::get_if<World*>(&content_)) return **borrowed;
        return is_scene() ? scene().world() : std::get<World>(content_);
    }
    Scene& scene() {
        if (!is_scene()) fail(ErrorCode::InvalidState, "this world is not a scene");
        return std::get<Scene>(content_);
    }

    /// For a WorldBatch.
    std::variant<World*, Scene*> as_member() {
        if (is_scene()) return &scene();
        return &world();
    }

    /// Whichever of the three has the members of `Owner`.
    template <class Owner>
    Owner& as() {
        if constexpr (std::is_same_v<Owner, World>)
            return world();
        else if constexpr (std::is_same_v<Owner, Scene>)
            return scene();
        else
            return *this;
    }

    Result<int> update(double frame_seconds) {
        return is_scene() ? scene().update(frame_seconds) : world().update(frame_seconds);
    }
    Result<> tick() { return is_scene() ? scene().step() : world().step(); }
    Result<> step(double dt, std::optional<int> collision_steps) {
        return is_scene() ? scene().step(dt, collision_steps) : world().step(dt, collision_steps);
    }
    [[nodiscard]] std::uint64_t hash() const {
        if (World* const* borrowed = std::get_if<World*>(&content_)) return (*borrowed)->hash();
        return is_scene() ? std::get<Scene>(content_).hash() : std::get<World>(content_).hash();
    }

private:
    std::variant<World, Scene, World*> content_;
};

/// The clock, physics and event settings of `desc`: all of them, or none.
inline void set_settings(World& world, const WorldDesc& desc) {
    const ClockSettings clock = world.clock_settings();
    take(world.set_clock_settings(desc.clock));
    if (auto set = world.set_physics_settings(desc.physics); !set) {
        take(world.set_clock_settings(clock));
        take(std::move(set));
    }
    world.set_event_settings(desc.events);
}

} // namespace sinew::bindings
