#pragma once

#include "segments.hpp"

// Shares a figure's mass out among its parts.

namespace sinew::fitting {

struct PartBulk {
    SegmentKind kind = SegmentKind::Spine;
    std::optional<std::uint32_t> parent{};
    double volume = 0;            ///< m^3, without props.
    std::optional<float> given{}; ///< kg.
};

/// In kg, for parts that come after their parents. The total is that of the volumes at the density of water, or as
/// given. Fails if the given masses leave nothing of it for the other parts.
Result<std::vector<float>> share_mass(std::span<const PartBulk> parts, std::optional<float> total);

} // namespace sinew::fitting
