#include "clock.hpp"

#include "checks.hpp"

#include <algorithm>
#include <utility>

namespace sinew {
namespace {

constexpr int most_collision_steps = 64;
constexpr double shortest_tick = 1e-9;
constexpr double longest_tick = 1e6;

/// A time given as a float is off by up to 6e-8 of itself, which must not cost or add a tick.
double snapped(double ticks) {
    const double whole = std::round(ticks);
    return std::abs(ticks - whole) <= 1e-6 * std::max(1.0, whole) ? whole : ticks;
}

Result<> check_collision_steps(std::optional<int> steps) {
    return steps ? check_range("collision_steps", *steps, 1, most_collision_steps) : Result<>();
}

} // namespace

Result<> check_clock_settings(const ClockSettings& settings) {
    SINEW_TRY(check_range("fixed_dt", settings.fixed_dt, shortest_tick, longest_tick));
    SINEW_TRY(check_positive("max_frame_time", settings.max_frame_time, longest_tick));
    SINEW_TRY(check_range("max_steps", settings.max_steps, 1, std::numeric_limits<int>::max()));
    return check_collision_steps(settings.collision_steps);
}

Result<> check_tick(double dt, std::optional<int> collision_steps) {
    SINEW_TRY(check_range("dt", dt, shortest_tick, longest_tick));
    return check_collision_steps(collision_steps);
}

/// Jolt is meant to be stepped at 60 Hz or faster.
int default_collision_steps(double dt) {
    return static_cast<int>(std::clamp<double>(std::ceil(snapped(dt * 60)), 1, most_collision_steps));
}

void Clock::change_settings(const ClockSettings& changed) {
    accumulator *= settings.fixed_dt / changed.fixed_dt;
    settings = changed;
}

int Clock::add_frame(double seconds) {
    // max_frame_time and max_steps stop the spiral of death, in which slow ticks make ever more ticks due.
    const double frame = std::min(seconds, settings.max_frame_time) / settings.fixed_dt;
    // Nothing is snapped to 0, or the shortest frames would never add up to a tick.
    accumulator += frame < 0.5 ? frame : snapped(frame);
    if (accumulator >= 0.5) accumulator = snapped(accumulator);
    const double due = std::floor(accumulator);
    const double run = std::min<double>(due, settings.max_steps);
    accumulator -= due;
    drop_ticks(static_cast<std::uint64_t>(due - run), settings.fixed_dt);
    dropped_time += std::max(0.0, seconds - settings.max_frame_time);
    // Drawing falls back behind the last tick only when there is a new one, so that it never goes backwards.
    if (run > 0) shows_last_tick = false;
    return static_cast<int>(run);
}

void Clock::count_tick(double dt) {
    if (dt != run_dt) {
        run_start = time();
        run_dt = dt;
        run_ticks = 0;
    }
    ++run_ticks;
    ++ticks;
}

void Clock::drop_ticks(std::uint64_t count, double dt) {
    dropped_ticks += count;
    dropped_time += static_cast<double>(count) * dt;
}

void Clock::drop_accumulator() {
    dropped_time += std::exchange(accumulator, 0) * settings.fixed_dt;
}

float Clock::fraction() const {
    return shows_last_tick ? 1 : static_cast<float>(std::min(accumulator, 1.0));
}

} // namespace sinew
