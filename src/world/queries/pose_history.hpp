#pragma once

#include "encoding/record.hpp"

#include <sinew/pose.hpp>
#include <sinew/shape.hpp>

#include <cstdint>
#include <vector>

// Where one body has been, for lag compensation. It is a part of the saved state, so a restore brings back the past
// that led to it.

namespace sinew {

inline constexpr std::uint32_t longest_history = 1024;

/// One tick as it was drawn. `from` is not the `to` of the tick before if the body was teleported between them.
struct PastTick {
    Pose from{};
    Pose to{};
    Shape shape{}; ///< Empty while no query could find it.
};

template <>
struct Record<PastTick> {
    static constexpr std::string_view name = "PastTick";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "from", &PastTick::from);
        visit(2, "to", &PastTick::to);
        visit(3, "shape", &PastTick::shape);
    }
};

struct PoseHistory {
    std::uint32_t ticks = 0;
    /// Grows to room(), and is then a ring.
    std::vector<PastTick> past{};
    std::uint32_t oldest = 0;

    /// One more, for the tick that ended `ticks` ago.
    [[nodiscard]] std::size_t room() const { return std::size_t{ticks} + 1; }
    /// The tick that ended that many ago, which must be under past.size().
    [[nodiscard]] const PastTick& ended(std::size_t ago) const {
        return past[(oldest + past.size() - 1 - ago) % past.size()];
    }
};

template <>
struct Record<PoseHistory> {
    static constexpr std::string_view name = "PoseHistory";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "ticks", &PoseHistory::ticks);
        visit(2, "past", &PoseHistory::past);
        visit(3, "oldest", &PoseHistory::oldest);
    }
};

} // namespace sinew
