#pragma once

#include "encoding/record.hpp"

#include <sinew/backend.hpp>

// Makes one event of each impact. A solver sees it as several: at each triangle that is hit, and again in the next step
// if it first only slowed the body to meet the surface.

namespace sinew {

struct WorldCore;

/// A pair that was hitting in the last tick, and from which side.
struct RecentImpact {
    backend::BodyPair pair{};
    glm::vec3 normal{0};
};

template <>
struct Record<RecentImpact> {
    static constexpr std::string_view name = "RecentImpact";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "pair", &RecentImpact::pair);
        visit(2, "normal", &RecentImpact::normal);
    }
};

/// Call before a tick's contacts begin, as a new body may have the index of one that was hit.
void forget_parted_impacts(WorldCore& core);
/// `found` is sorted by pair, with the hardest of each kind first.
void report_impacts(WorldCore& core, std::span<const backend::FoundContact> found);

} // namespace sinew
