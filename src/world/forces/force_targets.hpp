#pragma once

#include <sinew/force.hpp>

#include <cstdint>
#include <vector>

// Which bodies a generator acts on, and which of them it wakes.

namespace sinew {

struct WorldCore;

// Both are false for no_index, and for a static body.
bool is_dynamic(const WorldCore& core, std::uint32_t body);
bool is_awake(const WorldCore& core, std::uint32_t body);

/// The dynamic bodies that a field acts on, in no fixed order. `carrier` is the frame of a carried zone's volume.
Result<> find_targets(const WorldCore& core, const ForceDesc& desc, bool awake_only, std::vector<std::uint32_t>& found,
                      const std::optional<Pose>& carrier = {});

/// Adds the bodies of the characters that it acts on, awake or not.
Result<> add_character_targets(const WorldCore& core, const ForceDesc& desc, std::vector<std::uint32_t>& found);

/// Wakes the bodies that the generator acts on.
void wake_targets(WorldCore& core, std::uint32_t force);

/// Wakes all that generators disturb in the coming tick. This comes before any of them runs, or a body would feel a
/// tick of gravity without the earlier generators that hold it up.
void wake_disturbed(WorldCore& core);

} // namespace sinew
