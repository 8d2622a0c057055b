#pragma once

#include <sinew/backend.hpp>

// Keeps one record for each touching pair, so that every begin has exactly one end. A backend reports contacts piece
// by piece, and forgets those of sleeping bodies.

namespace sinew {

struct WorldCore;

void update_contacts(WorldCore& core, const backend::StepReport& report);
void end_contacts_of(WorldCore& core, std::uint32_t body, EndReason reason);
/// Has the body's contacts asked about after the next step.
void doubt_contacts_of(WorldCore& core, std::uint32_t body);

} // namespace sinew
