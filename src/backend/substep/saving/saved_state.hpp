#pragma once

#include "stepping/simulation.hpp"

// This solver's bytes in a snapshot. backend::Backend documents each. With `validate`, the bytes may hold anything.

namespace sinew::substep {

std::string_view state_version();

void save_body(const Simulation& simulation, std::uint32_t index, backend::PrivateBytes& bytes);
/// Returns whether the bytes were valid.
bool restore_body(Simulation& simulation, std::uint32_t index, const BodyState& state,
                  const backend::PrivateBytes* bytes, bool validate);
bool restore_joint(Simulation& simulation, std::uint32_t index, const backend::JointState& state,
                   const backend::PrivateBytes* bytes, bool validate);

void save_shared(Simulation& simulation, std::vector<std::byte>& bytes);
bool restore_shared(Simulation& simulation, std::span<const std::byte> bytes, bool validate);
/// Fails if the contacts that have been restored are more than a fixed capacity allows.
Result<> check_contact_capacity(const Simulation& simulation);

} // namespace sinew::substep
