#include "timeline.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>

namespace sinew::play {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array all_holds{Hold::Hand, Hold::Controls};

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

void run_edits(std::span<const TimedEdit> edits, Scene& scene) {
    for (const TimedEdit& entry : std::ranges::equal_range(edits, scene.world().tick_count(), {}, &TimedEdit::tick))
        entry.edit(scene);
}

void run_sample(const gallery::Sample* sample, Scene& scene) {
    if (sample != nullptr && sample->after_tick != nullptr) sample->after_tick(scene, scene.world());
}

/// A tick that fails has mostly still run, and the run goes on from it. One that was refused throws.
Result<> run_tick(Scene& scene) {
    const std::uint64_t before = scene.world().tick_count();
    Result<> stepped = scene.step();
    if (scene.world().tick_count() == before) stepped.value();
    return stepped;
}

} // namespace

void discard_waiting_time(World& world) {
    world.stop();
    world.resume();
}

void Tape::play(Scene& scene, const std::function<void()>& after_tick) const {
    run_edits(edits, scene);
    while (scene.world().tick_count() < end) {
        run_tick(scene);
        after_tick();
        run_sample(sample, scene);
        run_edits(edits, scene);
    }
}

Timeline::Timeline(Scene scene, const gallery::Sample* sample) : scene_(std::move(scene)), sample_(sample) {
    restart([](World&) {});
}

Tape Timeline::tape() const {
    const auto from = std::ranges::lower_bound(edits_, first(), {}, &TimedEdit::tick);
    const auto to = std::ranges::upper_bound(edits_, now(), {}, &TimedEdit::tick);
    return {snapshots_.begin()->second, {from, to}, now(), sample_};
}

void Timeline::step() {
    const Clock::time_point start = Clock::now();
    const Result<> stepped = run_tick(scene_);
    tick_seconds_ = seconds_since(start);
    finish_tick();
    stepped.value();
}

void Timeline::advance(double seconds, double budget) {
    const Clock::time_point began = Clock::now();
    while (seconds > 0 && seconds_since(began) < budget) {
        // Half a tick at a time, so that an update never runs two, and still leaves a fraction to draw by.
        const double slice = std::min(seconds, scene_.world().clock_settings().fixed_dt / 2);
        seconds -= slice;
        const std::uint64_t before = now();
        const Clock::time_point start = Clock::now();
        const Result<int> updated = scene_.update(slice);
        if (now() != before) {
            tick_seconds_ = seconds_since(start);
            finish_tick();
        }
        updated.value();
    }
}

void Timeline::seek(std::uint64_t tick) {
    for (const Hold hold : all_holds) let_go(hold);
    tick = std::clamp(tick, first(), last_);
    // From the tick before, since only a step leaves the scene drawn exactly at its tick.
    const auto& [nearest, snapshot] = *std::prev(snapshots_.upper_bound(std::max(tick, first() + 1) - 1));
    if (tick < now() || nearest > now()) {
        scene_.world().restore(snapshot).value();
        run_edits(edits_, scene_);
    }
    while (now() < tick) {
        run_tick(scene_);
        finish_tick();
    }
}

void Timeline::apply(Edit edit) {
    record({.edit = std::move(edit)});
}

void Timeline::hold(Hold hold, Edit edit, Edit release) {
    record({.edit = std::move(edit), .hold = hold, .release = std::move(release)});
    holding_[static_cast<std::size_t>(hold)] = true;
}

void Timeline::let_go(Hold hold) {
    if (!is_holding(hold)) return;
    record({.edit = release_of(hold), .hold = hold});
    holding_[static_cast<std::size_t>(hold)] = false;
}

void Timeline::with_nothing_held(const std::function<void(World&)>& save) {
    World& world = scene_.world();
    const Snapshot as_it_is = world.snapshot().value();
    const auto put_back = [&](World*) { world.restore(as_it_is); };
    const std::unique_ptr<World, decltype(put_back)> guard(&world, put_back);
    for (const Hold hold : all_holds) {
        if (const Edit release = release_of(hold)) release(scene_);
    }
    save(world);
}

void Timeline::restart(const std::function<void(World&)>& change) {
    change(scene_.world());
    discard_waiting_time(scene_.world());
    snapshots_ = {{now(), scene_.world().snapshot().value()}};
    edits_.clear();
    last_ = now();
    holding_ = {};
}

void Timeline::record(TimedEdit entry) {
    std::vector<TimedEdit> entries;
    for (const Hold hold : all_holds) {
        if (now() == last_ || is_holding(hold)) continue;
        if (Edit release = release_of(hold)) entries.push_back({now(), std::move(release), hold});
    }
    entry.tick = now();
    entries.push_back(std::move(entry));

    const Snapshot before = scene_.world().snapshot().value();
    try {
        for (const TimedEdit& each : entries) each.edit(scene_);
    } catch (...) {
        scene_.world().restore(before).value();
        throw;
    }
    snapshots_.erase(snapshots_.upper_bound(now()), snapshots_.end());
    edits_.erase(std::ranges::upper_bound(edits_, now(), {}, &TimedEdit::tick), edits_.end());
    edits_.insert(edits_.end(), entries.begin(), entries.end());
    last_ = now();
}

void Timeline::finish_tick() {
    run_sample(sample_, scene_);
    last_ = std::max(last_, now());
    if (!snapshots_.contains(now())) {
        snapshots_[now()] = scene_.world().snapshot().value();
        thin_snapshots();
    }
    run_edits(edits_, scene_);
}

void Timeline::thin_snapshots() {
    while (snapshots_.size() > 1 && std::next(snapshots_.begin())->first + longest <= now())
        snapshots_.erase(snapshots_.begin());

    // An awake body or a contact takes up to about a kilobyte in each.
    const Statistics load = scene_.world().statistics();
    const std::size_t room = std::clamp(400'000U / (1 + load.awake_bodies + load.touching_pairs), 32U, 400U);
    while (snapshots_.size() > room) {
        // The gaps may grow with the distance from here, where the user is most likely to look.
        const auto cost_of_dropping = [&](auto it) {
            const auto gap = static_cast<double>(std::next(it)->first - std::prev(it)->first);
            return gap / std::sqrt(1 + std::abs(static_cast<double>(it->first) - static_cast<double>(now())));
        };
        const auto inner = std::views::iota(std::next(snapshots_.begin()), std::prev(snapshots_.end()));
        snapshots_.erase(std::ranges::min(inner, {}, cost_of_dropping));
    }
}

Edit Timeline::release_of(Hold hold) const {
    const auto past =
        std::ranges::subrange(edits_.begin(), std::ranges::upper_bound(edits_, now(), {}, &TimedEdit::tick)) |
        std::views::reverse;
    const auto latest = std::ranges::find(past, std::optional(hold), &TimedEdit::hold);
    return latest == past.end() ? Edit() : latest->release;
}

} // namespace sinew::play
