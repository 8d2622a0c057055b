#include "world_core.hpp"

#include "bodies/body_checks.hpp"

namespace sinew {

std::unexpected<Error> WorldCore::bad_handle(std::string_view kind, std::uint64_t handle) const {
    if (handle == 0) return fail(ErrorCode::InvalidHandle, "the {} handle is null", kind);
    if (tag_of(handle) != state.tag) {
        return fail(ErrorCode::InvalidHandle, "the {} handle {} is not from this world", kind, handle);
    }
    return fail(ErrorCode::InvalidHandle, "{} {} (handle {}) no longer exists", kind, BodyId{handle}.index(), handle);
}

Result<std::array<std::uint32_t, 2>> WorldCore::find_ends(BodyOrWorld a, BodyOrWorld b) const {
    const auto end = [&](std::string_view name, BodyOrWorld given) -> Result<std::uint32_t> {
        const auto* body = std::get_if<BodyId>(&given);
        if (body == nullptr) return no_index;
        Result<std::uint32_t> index = find(*body);
        if (!index && !*body) index.error().message += "; to fix an end in place, give the_world";
        return index ? index : within(name, index.error());
    };
    SINEW_LET(first, end("a", a));
    SINEW_LET(second, end("b", b));
    if (first == second) return bad_argument("a and b are the same {}", first == no_index ? "world" : "body");
    return std::array{first, second};
}

void WorldCore::announce(std::string_view operation, Error& error) const {
    try {
        error.operation = operation;
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the error matters more than the call's name.
    }
    // A sink whose own call fails would otherwise hear of that without end.
    thread_local const WorldCore* announcing = nullptr;
    const ErrorSink sink = error_sink;
    if (!sink || announcing == this) return;
    const struct Scope {
        const WorldCore* outer;
        ~Scope() { announcing = outer; }
    } scope{std::exchange(announcing, this)};
    sink(error);
}

BodyState WorldCore::body_state(std::uint32_t index) const {
    BodyState body = backend->read_body(index);
    // The backend may store the centre of mass, and then cannot give back exactly the pose that was set.
    body.pose = state.poses[index];
    if (state.kept_velocities.empty()) return body;
    if (const auto kept = state.kept_velocities.find(index); kept != state.kept_velocities.end()) {
        body.linear_velocity = kept->second.linear;
        body.angular_velocity = kept->second.angular;
    }
    return body;
}

Layer WorldCore::layer_of(std::uint32_t index) const {
    const BodyConfig& config = state.bodies[index].config;
    return resolve_layer(config.layer, config.motion, config.trigger);
}

void WorldCore::configure_backend() {
    backend->configure({state.physics, state.layers, state.event_settings.persist});
}

void WorldCore::command(std::uint32_t index, const backend::BodyCommand& what) {
    state.motions.touch(index);
    if (state.bodies[index].config.enabled || std::holds_alternative<backend::Teleport>(what)) [[likely]] {
        backend->command(index, what);
    } else if (const auto* set = std::get_if<backend::SetVelocity>(&what)) {
        state.keep_velocity(index, {set->linear, set->angular});
    }
}

void WorldCore::wake(std::uint32_t body) {
    if (body != no_index && state.bodies[body].acting_motion() != MotionType::Static)
        command(body, backend::SetAwake{true});
}

void WorldCore::wake_linked(std::uint32_t body) {
    if (!state.bodies[body].config.enabled) return;
    state.joints.for_each_of(body, [&](std::uint32_t joint) { wake(state.joints[joint].other(body)); });
    state.forces.for_each_of(body, [&](std::uint32_t spring) { wake(state.forces[spring].other(body)); });
    state.vehicle_supports.for_each_of(body,
                                       [&](std::uint32_t edge) { wake(state.vehicle_supports[edge].other(body)); });
}

void WorldCore::emit(Event event, std::uint32_t a, std::uint32_t b) {
    if (!event_listener && state.pending.events.size() >= state.event_settings.max_events) {
        ++state.pending.dropped;
        return;
    }
    event.tick = state.clock.ticks;
    if (a != no_index) {
        event.a = body_id(a);
        event.user_data_a = state.bodies[a].config.user_data;
    }
    if (b != no_index) {
        event.b = body_id(b);
        event.user_data_b = state.bodies[b].config.user_data;
    }
    state.pending.events.push_back(std::move(event));
}

} // namespace sinew
