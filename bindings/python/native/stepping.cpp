#include "functions.hpp"

#include <chrono>

namespace sinew::python {
namespace {

/// Runs a callback's Python. What it raises waits for the end of the tick, which must not be left half done.
template <class Action>
void call_back(Native& native, const Action& action) {
    const nb::gil_scoped_acquire acquire;
    try {
        Context context(native.stepping);
        action(context);
    } catch (...) {
        if (!native.raised) native.raised = std::current_exception();
    }
}

/// Runs ticks while other Python threads run.
template <class Action>
auto advance(Context& context, Native& native, const Action& action) {
    native.begin_step(context.world);
    decltype(action()) result;
    try {
        const nb::gil_scoped_release release;
        result = action();
    } catch (...) {
        native.raised = std::current_exception();
    }
    native.stepping = nullptr;
    if (native.raised) std::rethrow_exception(std::exchange(native.raised, nullptr));
    return result;
}

void keep_events(Native& native) {
    const World& world = native.world();
    const std::size_t limit = world.event_settings().max_events;
    const std::size_t kept = std::min(world.events().size(), limit - std::min(limit, native.earlier_events.size()));
    native.earlier_events.insert(native.earlier_events.end(), world.events().begin(),
                                 world.events().begin() + static_cast<std::ptrdiff_t>(kept));
    native.earlier_dropped_events += world.dropped_event_count() + world.events().size() - kept;
    if (!native.is_scene()) return;
    std::ranges::copy(native.scene().clip_events(), std::back_inserter(native.earlier_clip_events));
    std::ranges::copy(native.scene().ragdoll_events(), std::back_inserter(native.earlier_ragdoll_events));
}

Result<> step(Context& context, Native& native, std::uint64_t ticks, std::optional<double> dt,
              std::optional<int> collision_steps) {
    if (ticks == 0) return {};
    return advance(context, native, [&]() -> Result<> {
        using Clock = std::chrono::steady_clock;
        constexpr std::chrono::milliseconds patience(50);
        auto last_look = Clock::now();
        for (std::uint64_t tick = 0; tick < ticks && !native.raised; ++tick) {
            if (tick != 0) keep_events(native);
            auto stepped = dt || collision_steps
                               ? native.step(dt.value_or(native.world().clock_settings().fixed_dt), collision_steps)
                               : native.tick();
            if (!stepped) return stepped;
            if (tick + 1 < ticks && Clock::now() - last_look > patience) {
                call_back(native, [](Context&) {
                    if (PyErr_CheckSignals() != 0) throw nb::python_error();
                });
                last_look = Clock::now();
            }
        }
        return {};
    });
}

std::vector<Event> events(Context& context, const nb::object& world, const nb::object& of) {
    Native& native = context.enter(world, false);
    if (of.is_none()) {
        std::vector<Event> all = native.earlier_events;
        all.insert(all.end(), native.world().events().begin(), native.world().events().end());
        return all;
    }
    const auto body = read_as<BodyId>(context, of);
    std::vector<Event> its;
    for (const Event& event : native.earlier_events) {
        if (event.a == body || event.b == body) its.push_back(seen_from(body, event));
    }
    for (Event& event : take(native.world().events(body))) its.push_back(std::move(event));
    return its;
}

// The functions themselves are kept by the sinew.World, where the garbage collector sees them.

void set_tick_callback(Native& native, bool on) {
    const TickCallback forward = [&native](World&, double dt) {
        call_back(native, [&](Context& context) { context.world.attr("on_tick")(context.world, dt); });
    };
    native.world().set_tick_callback(on ? forward : nullptr);
}

void set_pose_hook(Native& native, bool on) {
    const PoseHook forward = [&native](double dt) {
        call_back(native, [&](Context& context) { context.world.attr("on_pose")(context.world, dt); });
    };
    native.scene().set_pose_hook(on ? forward : nullptr);
}

void set_event_listener(Native& native, bool on) {
    const EventListener forward = [&native](World&, const Event& event) {
        call_back(native, [&](Context& context) {
            const nb::object listener = context.world.attr("on_event");
            if (!listener.is_none()) listener(context.world, write(context, event));
        });
    };
    native.world().set_event_listener(on ? forward : nullptr);
}

/// On any of the world's threads, which take turns with the GIL. That also guards `native.raised`.
void set_contact_callback(Native& native, bool on) {
    const ContactCallback forward = [&native](const Event& contact, ContactResponse& response) {
        call_back(native, [&](Context& context) {
            const nb::object callback = context.world.attr("on_contact");
            if (callback.is_none()) return;
            const nb::object answer = callback(write(context, contact), write(context, response));
            if (!answer.is_none()) response = read_as<ContactResponse>(context, answer);
        });
    };
    native.world().set_contact_callback(on ? forward : nullptr);
}

Result<> define_force(Native& native, const std::string& name) {
    return native.world().define_force(name, [&native, name](const ForceInput& input) {
        Wrench wrench;
        call_back(native, [&](Context& context) {
            const nb::object function = context.world.attr("_force_functions")[write(context, name)];
            wrench = read_as<Wrench>(context, function(write(context, input)));
        });
        return wrench;
    });
}

} // namespace

void Native::begin_step(nb::handle object) {
    if (stepping != nullptr) fail(ErrorCode::InvalidState, "a callback cannot step its own world");
    stepping = object.ptr();
    earlier_events.clear();
    earlier_clip_events.clear();
    earlier_ragdoll_events.clear();
    earlier_dropped_events = 0;
}

void define_stepping(nb::module_& module) {
    define(module, "step", step);
    define(module, "update", [](Context& context, Native& native, double frame_seconds) {
        return advance(context, native, [&] { return native.update(frame_seconds); });
    });
    define(module, "events", events);
    define(module, "dropped_event_count", [](Context& context, const nb::object& world) {
        Native& native = context.enter(world, false);
        return native.earlier_dropped_events + native.world().dropped_event_count();
    });
    define(module, "clip_events", [](Context& context, const nb::object& world) {
        Native& native = context.enter(world, false);
        std::vector<ClipEvent> all = native.earlier_clip_events;
        std::ranges::copy(native.scene().clip_events(), std::back_inserter(all));
        return all;
    });
    define(module, "ragdoll_events", [](Context& context, const nb::object& world) {
        Native& native = context.enter(world, false);
        std::vector<RagdollEvent> all = native.earlier_ragdoll_events;
        std::ranges::copy(native.scene().ragdoll_events(), std::back_inserter(all));
        return all;
    });
    define(module, "set_tick_callback", set_tick_callback);
    define(module, "set_pose_hook", set_pose_hook);
    define(module, "set_event_listener", set_event_listener);
    define(module, "set_contact_callback", set_contact_callback);
    define(module, "define_force", define_force);
}

} // namespace sinew::python
