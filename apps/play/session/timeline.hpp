#pragma once

#include "gallery.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

// A scene that can be taken back to any earlier tick. The same calls give the same bits, so a run is just its first
// snapshot and the user's edits. Further snapshots only shorten the way.

namespace sinew::play {

/// One change by the user. It may run again, on this scene or on another that was restored from it.
using Edit = std::function<void(Scene&)>;

/// What the user keeps up for a while. One that is cut short by a change to the past must still be ended.
enum class Hold : std::uint8_t { Hand, Controls };

struct TimedEdit {
    std::uint64_t tick = 0; ///< It runs when the world has that tick count.
    Edit edit{};
    std::optional<Hold> hold{};
    Edit release{}; ///< What ends the hold. Empty in the edit that did.
};

/// For an edit that shortens the tick. The time that was waiting would run several in one update, unseen.
void discard_waiting_time(World& world);

/// A stretch of a run, which another thread can play.
struct Tape {
    Snapshot start{};
    std::vector<TimedEdit> edits{};
    std::uint64_t end = 0;
    const gallery::Sample* sample = nullptr;

    /// For a scene that has been restored to `start`. Calls `after_tick` after each.
    void play(Scene& scene, const std::function<void()>& after_tick) const;
};

class Timeline {
public:
    /// Ten minutes at 60 Hz.
    static constexpr std::uint64_t longest = 36'000;

    Timeline(Scene scene, const gallery::Sample* sample);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] std::uint64_t first() const { return snapshots_.begin()->first; }
    [[nodiscard]] std::uint64_t now() const { return scene_.world().tick_count(); }
    [[nodiscard]] std::uint64_t last() const { return last_; }
    [[nodiscard]] std::span<const TimedEdit> edits() const { return edits_; }
    /// From first() to now().
    [[nodiscard]] Tape tape() const;
    /// Wall-clock seconds of the last tick, with the scene's own phases.
    [[nodiscard]] double tick_seconds() const { return tick_seconds_; }

    /// Before last(), these two repeat what happened there.
    void step();
    /// Runs the ticks that come due in that many simulated seconds, but stops after `budget` seconds of work.
    void advance(double seconds, double budget);
    /// Ends any hold first.
    void seek(std::uint64_t tick);

    /// Before last(), it replaces the future. One that throws has changed nothing.
    void apply(Edit edit);
    /// Starts a hold, or goes on with it.
    void hold(Hold hold, Edit edit, Edit release);
    [[nodiscard]] bool is_holding(Hold hold) const { return holding_[static_cast<std::size_t>(hold)]; }
    void let_go(Hold hold);

    /// Lets `save` see the world with nothing held, as a hold would last for ever in what it keeps. Nothing changes.
    void with_nothing_held(const std::function<void(World&)>& save);
    /// For a change such as a restore, after which the past is another: it is forgotten, unless `change` throws.
    void restart(const std::function<void(World&)>& change);
    void inspect_forces(bool on) { scene_.world().set_force_inspection(on); }

private:
    void record(TimedEdit entry);
    void finish_tick();
    void thin_snapshots();
    /// The edit that would end that hold as it stands now, if it is under way.
    [[nodiscard]] Edit release_of(Hold hold) const;

    Scene scene_;
    const gallery::Sample* sample_;
    std::map<std::uint64_t, Snapshot> snapshots_; ///< Each is from before the edits of its tick.
    std::vector<TimedEdit> edits_;                ///< In order.
    std::uint64_t last_ = 0;
    std::array<bool, 2> holding_{};
    double tick_seconds_ = 0;
};

} // namespace sinew::play
