#pragma once

#include "encoding/record.hpp"

#include <sinew/settings.hpp>

#include <cstdint>

// The fixed time step, as in Glenn Fiedler's "Fix Your Timestep!": frame times fill an accumulator, whole ticks are
// taken out of it, and what is left interpolates between the last two poses.

namespace sinew {

Result<> check_clock_settings(const ClockSettings& settings);
Result<> check_tick(double dt, std::optional<int> collision_steps);
/// One for each started 1/60 s, from 1 to 64.
int default_collision_steps(double dt);

/// Turns frame times into whole ticks.
struct Clock {
    ClockSettings settings{};
    /// In ticks rather than seconds, so that a frame of a whole number of ticks leaves no rounding error behind.
    double accumulator = 0;
    bool shows_last_tick = false; ///< The last tick came from outside the accumulator.
    std::uint64_t ticks = 0;
    std::uint64_t dropped_ticks = 0;
    double dropped_time = 0; ///< Seconds that frames brought, and that no tick will simulate.

    // Time is a product over each run of equal ticks, since a sum would drift.
    double run_start = 0;
    double run_dt = 0;
    std::uint64_t run_ticks = 0;

    /// Keeps the seconds that are in the accumulator.
    void change_settings(const ClockSettings& changed);
    /// Takes the ticks that are due out of the accumulator. Returns how many to run.
    int add_frame(double seconds);
    void count_tick(double dt);
    /// For ticks of that length which came due and will not run.
    void drop_ticks(std::uint64_t count, double dt);
    void drop_accumulator();

    [[nodiscard]] double time() const { return run_start + static_cast<double>(run_ticks) * run_dt; }
    /// How far drawing stands from the previous pose to the current one, from 0 to 1.
    [[nodiscard]] float fraction() const;
};

template <>
struct Record<Clock> {
    static constexpr std::string_view name = "Clock";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "settings", &Clock::settings);
        visit(2, "accumulator", &Clock::accumulator);
        visit(3, "shows_last_tick", &Clock::shows_last_tick);
        visit(4, "ticks", &Clock::ticks);
        visit(5, "dropped_ticks", &Clock::dropped_ticks);
        visit(6, "run_start", &Clock::run_start);
        visit(7, "run_dt", &Clock::run_dt);
        visit(8, "run_ticks", &Clock::run_ticks);
        visit(9, "dropped_time", &Clock::dropped_time);
    }
};

} // namespace sinew
