#pragma once

#include "clock.hpp"

namespace sinew {

/// Tells the ticks that run again after a rollback from those that run for the first time. It belongs to this process,
/// so it is in no snapshot, and nothing that is simulated may depend on it.
class Resimulation {
public:
    /// Seconds. Netcode never goes back further, so a restore that does has loaded a game, and time starts afresh.
    static constexpr double longest_rollback = 2;

    /// Whether the tick under way, or else the last, had run before.
    [[nodiscard]] bool repeats() const { return repeats_; }
    /// Whether there are ticks left to run again.
    [[nodiscard]] bool is_behind(const Clock& clock) const { return clock.ticks < furthest_tick_; }

    void begin_tick(const Clock& clock) { repeats_ = is_behind(clock); }
    void end_tick(const Clock& clock) {
        if (!repeats_) reach(clock);
    }
    void note_restore(const Clock& clock) {
        // The slack keeps rounding from deciding a rollback of just that length.
        repeats_ = is_behind(clock) && furthest_time_ - clock.time() <= longest_rollback + 1e-6;
        if (!repeats_) reach(clock);
    }

private:
    void reach(const Clock& clock) {
        furthest_tick_ = clock.ticks;
        furthest_time_ = clock.time();
    }

    std::uint64_t furthest_tick_ = 0;
    double furthest_time_ = 0;
    bool repeats_ = false;
};

} // namespace sinew
