#include "calls.hpp"

#include <sinew/backend.hpp>

using namespace sinew;
using namespace sinew::c;

namespace {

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

void assign_rest(WorldDesc& to, const sinew_settings& from) {
    assign(to.clock.collision_steps, from.collision_steps, from.collision_steps != 0);
}

void assign_rest(sinew_settings& to, const WorldDesc& from) {
    to.collision_steps = from.clock.collision_steps.value_or(0);
}

void assign_rest(WorldDesc& to, const sinew_world_desc& from) {
    if (from.settings != nullptr) assign(to, from.settings);
}

void assign_rest(sinew_world_desc& to, const WorldDesc& /*from*/) {
    to.settings = nullptr;
}

} // namespace sinew::c

sinew_world* sinew_world_create(const sinew_world_desc* desc) {
    return guard(__func__, [&] {
        auto world = World::create(desc != nullptr ? converted<WorldDesc>(desc) : WorldDesc{});
        return make_object<sinew_world>(HostWorld(take(std::move(world))));
    });
}

int sinew_world_destroy(sinew_world* world) {
    return destroy(__func__, world);
}

int sinew_get_backend_names(const char** out, size_t capacity) {
    return guard(__func__, [&] { return write_list(backend::names(), out, capacity); });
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

int sinew_world_set_tick_callback(sinew_world* world, sinew_tick_callback callback, void* user) {
    return with(__func__, world, [&](HostWorld& host) {
        const TickCallback forward = [=](World&, double dt) { callback(world, dt, user); };
        host.world().set_tick_callback(callback != nullptr ? forward : nullptr);
    });
}
