#pragma once

#include <cstdint>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types statistics
/// Wall-clock seconds that the last tick spent in each phase.
struct TickTimes {
    double callback = 0;   ///< Seconds. The user's tick callback.
    double prepare = 0;    ///< Seconds. Kinematic targets.
    double forces = 0;     ///< Seconds.
    double characters = 0; ///< Seconds.
    double solve = 0;      ///< Seconds. The backend's step.
    double read_back = 0;  ///< Seconds.
    double events = 0;     ///< Seconds. The listener included.
    double total = 0;      ///< Seconds.
};

/// As of the end of the last tick, but for `bodies`, which is always current.
struct Statistics {
    std::uint64_t ticks = 0;
    std::uint32_t bodies = 0;
    std::uint32_t awake_bodies = 0;
    std::uint32_t touching_pairs = 0; ///< Contacts and trigger overlaps, asleep or awake.
    TickTimes seconds{};
};
// END generated

} // namespace sinew
