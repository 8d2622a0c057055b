#include "tick.hpp"

#include "bodies/kinematic_targets.hpp"
#include "bodies/runaways.hpp"
#include "characters/character_runner.hpp"
#include "checks.hpp"
#include "cloth/cloths.hpp"
#include "contacts/contact_callback.hpp"
#include "contacts/contacts.hpp"
#include "contacts/impulses.hpp"
#include "cosmetic/cosmetic_world.hpp"
#include "forces/force_runner.hpp"
#include "joints/joints.hpp"
#include "memory/step_memory.hpp"
#include "platform/compiler.hpp"
#include "platform/profiling.hpp"
#include "queries/histories.hpp"
#include "recording/recorder.hpp"
#include "vehicles/vehicle_runner.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <chrono>

namespace sinew {
namespace {

/// Holds a flag up for a scope, which a user's callback may leave by an exception.
class ScopedFlag {
public:
    explicit ScopedFlag(bool& flag) : flag_(flag) { flag_ = true; }
    ~ScopedFlag() { flag_ = false; }

private:
    bool& flag_;
};

class Stopwatch {
public:
    /// Seconds since the last lap.
    double lap() {
        const auto now = std::chrono::steady_clock::now();
        const double seconds = std::chrono::duration<double>(now - std::exchange(last_, now)).count();
        total += seconds;
        return seconds;
    }

    double total = 0;

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

/// Adds the time up to the end of its scope to `seconds`.
struct Lap {
    Stopwatch& watch;
    double& seconds;

    ~Lap() { seconds += watch.lap(); }
};

/// Moves pending events into the frame. What the listener causes joins the end of the queue.
void publish_events(World& world, WorldCore& core) {
    PendingEvents& pending = core.state.pending;
    // If the listener throws, the events that it has heard must not be published again.
    struct Progress {
        std::vector<Event>& events;
        std::size_t& done;
        ~Progress() {
            events.erase(events.begin(), events.begin() + static_cast<std::ptrdiff_t>(std::exchange(done, 0)));
        }
    } const progress{pending.events, core.events_heard};

    while (progress.done < pending.events.size()) {
        const Event event = std::move(pending.events[progress.done++]);
        core.events.add(event, core.state.event_settings.max_events);
        // A copy of the pointer keeps the listener alive, should it replace itself.
        if (const auto listener = core.event_listener) (*listener)(world, event);
    }
    core.events.add_dropped(std::exchange(pending.dropped, 0));
}

/// Returns how many bodies are awake.
std::uint32_t read_back(WorldCore& core, std::span<const backend::MovedBody> moved) {
    WorldState& state = core.state;
    // The bodies that moved in the last tick. For all others, the previous pose already equals the current one.
    for (std::size_t i = 0; i < state.moved.size(); ++i) {
        if (i + prefetch_distance < state.moved.size()) {
            const std::uint32_t soon = state.moved[i + prefetch_distance];
            prefetch_to_write(&state.poses[soon]);
            prefetch_to_write(&state.previous_poses[soon]);
            prefetch_to_read(&state.bodies[soon].reported_asleep);
        }
        const std::uint32_t index = state.moved[i];
        state.previous_poses[index] = state.poses[index];
        state.motions.touch(index);
    }
    state.moved.clear();
    core.scratch.woke.clear();
    core.scratch.slept.clear();
    core.scratch.runaways.clear();
    for (const backend::MovedBody& body : moved) {
        if (body.finite && is_in_bounds(state.physics, body.pose.position)) [[likely]] {
            state.poses[body.body] = body.pose;
        } else {
            core.scratch.runaways.push_back(body);
        }
        state.moved.push_back(body.body);
        state.motions.touch(body.body);
        if (state.bodies[body.body].reported_asleep) core.scratch.woke.push_back(body.body);
        if (!body.awake) core.scratch.slept.push_back(body.body);
    }
    return static_cast<std::uint32_t>(moved.size() - core.scratch.slept.size());
}

void report_sleep(WorldCore& core, std::vector<std::uint32_t>& bodies, bool asleep) {
    std::ranges::sort(bodies);
    for (const std::uint32_t index : bodies) {
        core.state.bodies.edit(index).reported_asleep = asleep;
        core.emit({.type = asleep ? EventType::Sleep : EventType::Wake}, index);
    }
}

/// The order of a tick's events is Wake, contacts and triggers, Sleep, and JointBroken.
void find_events(WorldCore& core, const backend::StepReport& report) {
    report_sleep(core, core.scratch.woke, false);
    // A body woken before the step has its contacts settled by it, and one woken within it by the next.
    for (const std::uint32_t index : core.scratch.woke) recheck_contacts_of(core, index);
    update_contacts(core, report);
    for (const std::uint32_t index : core.scratch.woke) recheck_contacts_of(core, index);
    keep_resting_impulses(core, core.scratch.slept);
    report_sleep(core, core.scratch.slept, true);
    break_joints(core, report.overloaded_joints);
}

/// Once this has succeeded, the tick can run to its end.
Result<> reserve_for_tick(WorldCore& core) {
    auto* memory = backend::find_extension<backend::StepMemory>(*core.backend);
    return memory != nullptr ? memory->reserve_for_step(bytes_for_change(core))
                             : reserve_memory(bytes_for_change(core));
}

/// The rest of the scope counts as that phase, in the statistics and in a profiler.
#define SINEW_PHASE(name)                                                                                              \
    SINEW_ZONE("sinew " #name);                                                                                        \
    const Lap lap {                                                                                                    \
        watch, statistics.seconds.name                                                                                 \
    }

Result<> run_tick(World& world, WorldCore& core, double dt, std::optional<int> collision_steps, int ticks_left) {
    const int sub_steps = collision_steps.value_or(default_collision_steps(dt));
    Stopwatch watch;
    Statistics statistics;
    Result<> forces;
    backend::StepReport report;
    core.resimulation.begin_tick(core.state.clock);
    if (core.partner != nullptr || core.tick_callback) {
        {
            SINEW_PHASE(solve);
            SINEW_TRY(reserve_for_tick(core));
        }
        SINEW_PHASE(callback);
        const ScopedFlag in_callback(core.in_tick_callback);
        if (core.partner != nullptr) core.partner->before_tick(dt, ticks_left);
        if (const auto callback = core.tick_callback) (*callback)(world, dt);
    }
    {
        // After the callback too, which may have added to the work.
        SINEW_PHASE(solve);
        prepare_cosmetic_tick(core);
        SINEW_TRY(reserve_for_tick(core));
    }
    {
        SINEW_PHASE(prepare);
        drive_to_targets(core, dt, ticks_left);
    }
    {
        SINEW_PHASE(forces);
        note_cloth_forces(core, dt);
        forces = run_forces(core, dt, sub_steps);
    }
    {
        SINEW_PHASE(characters);
        move_characters(core, dt);
        if (Result<> driven = run_vehicles(core, dt); !driven) forces = std::move(driven);
    }
    {
        SINEW_PHASE(solve);
        ContactCallbackScope contact_callback(core);
        report = core.backend->step(dt, sub_steps);
        contact_callback.finish(report);
        core.state.clock.count_tick(dt);
        core.resimulation.end_tick(core.state.clock);
    }
    {
        SINEW_PHASE(read_back);
        statistics.awake_bodies = read_back(core, report.moved);
        core.smoothing.drop_finished(core.state.clock);
        for (const std::uint32_t joint : report.solved_joints) core.state.joint_motions.touch(joint);
    }
    {
        SINEW_PHASE(events);
        find_events(core, report);
        statistics.awake_bodies -= std::min(stop_runaways(core, core.scratch.runaways), statistics.awake_bodies);
        extend_histories(core.state);
        if (core.recorder) core.recorder->note_tick(core, dt, sub_steps, ticks_left);
    }
    if (core.partner != nullptr) {
        SINEW_PHASE(read_back);
        core.partner->after_step(dt);
    }
    if (core.state.cloths.count() != 0) {
        SINEW_PHASE(solve);
        if (Result<> cloths = run_cloths(core, dt); forces) forces = std::move(cloths);
    }
    if (core.cosmetic) {
        SINEW_PHASE(solve);
        run_cosmetic_tick(core, dt, sub_steps);
    }
    {
        SINEW_PHASE(events);
        publish_events(world, core);
    }

    statistics.seconds.total = watch.total;
    statistics.ticks = core.state.clock.ticks;
    statistics.touching_pairs = core.state.touches.edges().count();
    const std::scoped_lock lock(core.statistics_mutex);
    core.statistics = statistics;
    if (core.thrown_in_tick) std::rethrow_exception(std::exchange(core.thrown_in_tick, nullptr));
    return report.failure ? Result<>(std::unexpect, *report.failure) : forces;
}

Result<> check_not_updating(const WorldCore& core) {
    if (!core.updating) return {};
    return fail(ErrorCode::InvalidState, "the world is in the middle of a tick; a callback or listener cannot step it");
}

} // namespace

Result<int> run_frame(World& world, WorldCore& core, double frame_seconds) {
    SINEW_TRY(check_not_updating(core));
    if (!(frame_seconds >= 0 && std::isfinite(frame_seconds))) {
        return bad_argument("frame_seconds is {}, but must be finite and 0 or more", frame_seconds);
    }
    SINEW_TRY(reserve_memory(bytes_for_change(core)));
    const ScopedFlag updating(core.updating);
    core.events.clear();
    publish_events(world, core);
    Clock& clock = core.state.clock;
    if (core.run_state != RunState::Running) {
        clock.dropped_time += frame_seconds;
        return 0;
    }

    const ClockSettings settings = clock.settings;
    const int due = clock.add_frame(frame_seconds);
    // However the frame ends, by a failure, a stop or an exception, the ticks that it did not run are accounted for.
    const struct UnrunTicks {
        WorldCore& core;
        std::uint64_t last_tick;
        double dt;

        ~UnrunTicks() {
            Clock& its = core.state.clock;
            const std::uint64_t left = last_tick - its.ticks;
            if (core.run_state == RunState::Paused) {
                // They go back, to run once the world resumes.
                its.accumulator += static_cast<double>(left) * dt / its.settings.fixed_dt;
            } else {
                its.drop_ticks(left, dt);
            }
        }
    } unrun{core, clock.ticks + static_cast<std::uint64_t>(due), settings.fixed_dt};
    if (settings.timed_targets) SINEW_TRY(time_targets(core, (due + clock.accumulator) * settings.fixed_dt));
    for (int done = 0; done < due; ++done) {
        if (core.run_state != RunState::Running) return done;
        SINEW_TRY(catch_out_of_memory(
            [&] { return run_tick(world, core, settings.fixed_dt, settings.collision_steps, due - done); }));
    }
    return due;
}

Result<> run_single_tick(World& world, WorldCore& core, double dt, std::optional<int> collision_steps, int ticks_left) {
    SINEW_TRY(check_not_updating(core));
    SINEW_TRY(check_tick(dt, collision_steps));
    if (core.run_state == RunState::Stopped)
        return fail(ErrorCode::InvalidState, "the world is stopped; resume it first");
    SINEW_TRY(reserve_memory(bytes_for_change(core)));
    const ScopedFlag updating(core.updating);
    core.events.clear();
    publish_events(world, core);
    core.state.clock.shows_last_tick = true;
    return catch_out_of_memory([&] { return run_tick(world, core, dt, collision_steps, ticks_left); });
}

} // namespace sinew
