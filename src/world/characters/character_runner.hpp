#pragma once

#include <sinew/backend.hpp>

// The characters' share of a tick. A character is a kinematic capsule that the backend moves by collision queries
// before the step. The solver finds no contacts between it and static or kinematic bodies, so its contacts come from
// that move.

namespace sinew {

struct WorldCore;

/// Has the backend find where each character goes in this tick. The step then takes their bodies there.
void move_characters(WorldCore& core, double dt);

/// Adds what the characters touched in this tick to what the step found.
std::span<backend::FoundContact> with_character_contacts(WorldCore& core, std::span<backend::FoundContact> found);
/// Empty unless this is a contact of a character. Those last while they are in `found`, which is sorted by pair.
std::optional<backend::PairStatus> character_pair_status(const WorldCore& core, backend::BodyPair pair,
                                                         std::span<const backend::FoundContact> found);

} // namespace sinew
