#pragma once

#include <cstdint>

namespace sinew {

/// Wall-clock seconds that the last tick spent in each phase.
struct TickTimes {
    double callback = 0; ///< The user's tick callback.
    double prepare = 0;  ///< Kinematic targets.
    double forces = 0;
    double characters = 0;
    double solve = 0; ///< The backend's step.
    double read_back = 0;
    double events = 0; ///< The listener included.
    double total = 0;
};

/// As of the end of the last tick, but for `bodies`, which is always current.
struct Statistics {
    std::uint64_t ticks = 0;
    std::uint32_t bodies = 0;
    std::uint32_t awake_bodies = 0;
    std::uint32_t touching_pairs = 0; ///< Contacts and trigger overlaps, asleep or awake.
    TickTimes seconds{};
};

} // namespace sinew
