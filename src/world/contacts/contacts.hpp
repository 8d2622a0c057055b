#pragma once

#include <sinew/backend.hpp>

// Keeps one record for each touching pair, so that every begin has exactly one end. A backend reports contacts piece
// by piece, and forgets those of sleeping bodies.

namespace sinew {

struct WorldCore;

/// Turns a step's report into events: begins and persists in the order of their pairs, then impacts, then ends.
void update_contacts(WorldCore& core, const backend::StepReport& report);
/// At once, with an event for each.
void end_contacts_of(WorldCore& core, std::uint32_t body, EndReason reason);
/// Marks the body's touching pairs to be checked after the next step. Call it for a change that could part a pair
/// without the backend reporting a lost contact, such as a teleport.
void recheck_contacts_of(WorldCore& core, std::uint32_t body);

} // namespace sinew
