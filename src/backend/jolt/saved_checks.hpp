#pragma once

#include "solver.hpp"

#include <optional>

// Jolt trusts its saved state. These read it first, where it may have come from a file.

namespace sinew::jolt {

/// Whether the bytes are a state that the body could have, at the place that the snapshot gives in the open.
bool is_sound_body(const JPH::Body& body, const BodyState& state, const backend::PrivateBytes& bytes);

/// Reads Jolt's globals and contacts to their end, and gives the room that they need unless they are not sound.
/// A body with a contact on a part that its shape lacks is marked as changed.
std::optional<std::int64_t> check_contacts(Solver& solver, std::span<const std::byte> bytes);

} // namespace sinew::jolt
