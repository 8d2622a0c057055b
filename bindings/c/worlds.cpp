#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

// sinew_settings is flat, since a struct inside another could not grow.
template <class To, class From>
void assign_clock(To& to, const From& from) {
    SINEW_ASSIGN(fixed_dt, max_frame_time, max_steps);
}

template <class To, class From>
void assign_physics(To& to, const From& from) {
    SINEW_ASSIGN(gravity, velocity_iterations, position_iterations, penetration_slop, contact_margin, min_bounce_speed,
                 slip_speed, max_linear_speed, max_angular_speed, allow_sleep, sleep_speed, sleep_delay, bounds_min,
                 bounds_max);
}

WorldDesc settings_of(const World& world) {
    return {.clock = world.clock_settings(), .physics = world.physics_settings(), .events = world.event_settings()};
}

template <class Getter>
auto world_figure(const char* operation, const sinew_world* world, Getter getter) {
    using Figure = std::conditional_t<std::is_integral_v<std::invoke_result_t<Getter, World>>, std::int64_t, double>;
    return with(operation, world, [&](HostWorld& host) { return static_cast<Figure>((host.world().*getter)()); });
}

} // namespace

namespace sinew::c {

void assign(WorldDesc& to, const sinew_settings& from) {
    assign_clock(to.clock, from);
    assign(to.clock.collision_steps, from.collision_steps, from.collision_steps != 0);
    assign_physics(to.physics, from);
    to.events = {.persist = from.persist_events, .max_events = from.max_events};
}

void assign(sinew_settings& to, const WorldDesc& from) {
    assign_clock(to, from.clock);
    to.collision_steps = from.clock.collision_steps.value_or(0);
    assign_physics(to, from.physics);
    to.persist_events = from.events.persist;
    to.max_events = from.events.max_events;
}

void assign(WorldDesc& to, const sinew_world_desc& from) {
    SINEW_ASSIGN(threads, backend, require_backend)
    to.capacity = {from.body_capacity, from.contact_capacity, from.fixed_capacity};
    if (from.settings != nullptr) assign(to, from.settings);
}

void assign(sinew_world_desc& to, const WorldDesc& from) {
    SINEW_ASSIGN(threads, backend, require_backend)
}

void assign(sinew_statistics& to, const Statistics& from) {
    SINEW_ASSIGN(ticks, bodies, awake_bodies, touching_pairs)
    to.solve_seconds = from.seconds.solve;
    to.total_seconds = from.seconds.total;
}

} // namespace sinew::c

int sinew_settings_init(sinew_settings* settings, size_t size) {
    return initialise(__func__, settings, size, WorldDesc{});
}

int sinew_world_desc_init(sinew_world_desc* desc, size_t size) {
    return initialise(__func__, desc, size, WorldDesc{});
}

sinew_world* sinew_world_create(const sinew_world_desc* desc) {
    return guard(__func__, [&] {
        auto world = World::create(desc != nullptr ? converted<WorldDesc>(desc) : WorldDesc{});
        return make_object<sinew_world>(HostWorld(take(std::move(world))));
    });
}

int sinew_world_destroy(sinew_world* world) {
    return destroy(__func__, world);
}

const char* sinew_world_get_backend(const sinew_world* world) {
    return with(__func__, world, [](HostWorld& host) { return keep_for_good(host.world().backend_name()); });
}

const char* sinew_world_get_fallback_reason(const sinew_world* world) {
    return with(__func__, world, [](HostWorld& host) {
        const auto& reason = host.world().fallback_reason();
        return reason ? reason->message.c_str() : "";
    });
}

int sinew_world_get_settings(const sinew_world* world, sinew_settings* out, size_t size) {
    return with(__func__, world, [&](HostWorld& host) { Out(out, size).write(settings_of(host.world())); });
}

int sinew_world_set_settings(sinew_world* world, const sinew_settings* settings) {
    return with(__func__, world, [&](HostWorld& host) {
        World& its = host.world();
        // What an older caller does not know of stays as it is.
        WorldDesc desc = settings_of(its);
        assign(desc, completed(settings, converted<sinew_settings>(desc)));
        bindings::set_settings(its, desc);
    });
}

int sinew_world_get_hash(const sinew_world* world, uint64_t* out) {
    return get(__func__, world, out, &bindings::Simulation::hash);
}

int sinew_world_get_statistics(const sinew_world* world, sinew_statistics* out, size_t size) {
    return guard(__func__, [&] { Out(out, size).write(share(world)->world().statistics()); });
}

int sinew_update(sinew_world* world, double dt) {
    return call(__func__, world, &bindings::Simulation::update, dt);
}

int sinew_update_real_time(sinew_world* world) {
    return with(__func__, world, [](HostWorld& host) {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> frame = now - host.last_frame.value_or(now);
        host.last_frame = now;
        return host.update(frame.count());
    });
}

int sinew_step(sinew_world* world, double dt) {
    return with(__func__, world, [&](HostWorld& host) { return host.step(dt, std::nullopt); });
}

int sinew_world_step(sinew_world* world, double dt, int collision_steps) {
    return with(__func__, world, [&](HostWorld& host) { return host.step(dt, collision_steps); });
}

double sinew_fixed_timestep(const sinew_world* world) {
    return with(__func__, world, [](HostWorld& host) { return host.world().clock_settings().fixed_dt; });
}

int64_t sinew_get_simulation_steps(const sinew_world* world) {
    return world_figure(__func__, world, &World::tick_count);
}

int64_t sinew_get_dropped_steps(const sinew_world* world) {
    return world_figure(__func__, world, &World::dropped_tick_count);
}

int64_t sinew_get_dropped_collision_count(const sinew_world* world) {
    return world_figure(__func__, world, &World::dropped_event_count);
}

double sinew_get_time(const sinew_world* world) {
    return world_figure(__func__, world, &World::time);
}

double sinew_get_interpolation_fraction(const sinew_world* world) {
    return world_figure(__func__, world, &World::interpolation_fraction);
}

int sinew_world_set_run_state(sinew_world* world, int32_t state) {
    return with(__func__, world, [&](HostWorld& host) {
        switch (converted<RunState>(state)) {
        case RunState::Running:
            return host.world().resume();
        case RunState::Paused:
            return host.world().pause();
        case RunState::Stopped:
            return host.world().stop();
        }
    });
}

int sinew_world_get_run_state(const sinew_world* world) {
    return call(__func__, world, &World::run_state);
}

int sinew_world_set_tick_callback(sinew_world* world, sinew_tick_callback callback, void* user) {
    return with(__func__, world, [&](HostWorld& host) {
        const TickCallback forward = [=](World&, double dt) { callback(world, dt, user); };
        host.world().set_tick_callback(callback != nullptr ? forward : nullptr);
    });
}

int sinew_world_set_layers_collide(sinew_world* world, int32_t a, int32_t b, bool collide) {
    return call(__func__, world, &World::set_layers_collide, a, b, collide);
}

int sinew_world_get_layers_collide(const sinew_world* world, int32_t a, int32_t b) {
    return call(__func__, world, &World::layers_collide, a, b);
}

int sinew_world_set_pair_ignored(sinew_world* world, sinew_body a, sinew_body b, bool ignored) {
    return call(__func__, world, &World::set_pair_ignored, a, b, ignored);
}

int sinew_world_is_pair_ignored(const sinew_world* world, sinew_body a, sinew_body b) {
    return call(__func__, world, &World::is_pair_ignored, a, b);
}
