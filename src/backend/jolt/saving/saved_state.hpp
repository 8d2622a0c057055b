#pragma once

#include "byte_stream.hpp"
#include "contacts/skidding_stacks.hpp"
#include "stepping/solver.hpp"

// The snapshot calls of backend::Backend for bodies and for what they share.

namespace sinew::jolt {

std::string_view state_version();

void save_body(Solver& solver, std::uint32_t index, backend::PrivateBytes& bytes);
void restore_body(Solver& solver, std::uint32_t index, const BodyState& state, const backend::PrivateBytes* bytes);

void save_shared(Solver& solver, const SkiddingStacks& skidding, std::vector<std::byte>& bytes);
/// With `validate`, the bytes are checked first.
Result<> restore_shared(Solver& solver, SkiddingStacks& skidding, std::span<const std::byte> bytes, bool validate);

} // namespace sinew::jolt
