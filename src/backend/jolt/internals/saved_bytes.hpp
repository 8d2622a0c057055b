#pragma once

#include "stepping/solver.hpp"

#include <array>
#include <optional>

// All that knows the layout of the bytes that Jolt saves. Jolt trusts them, so they are validated first where they may
// have come from a file.

namespace sinew::jolt {

/// The size of what PhysicsSystem::SaveBodyState writes: whether the body is awake, its position and rotation, two
/// velocities, the force and the torque, the spheres and the timer that test for sleep, and whether it may sleep.
#ifdef JPH_DOUBLE_PRECISION
// With the spheres' offset, the spheres themselves do not fit in PrivateBytes, and the stream leaves them out.
inline constexpr std::size_t saved_body_size = 1 + 24 + 16 + 4 * 12 + 24 + 4 + 1;
#else
inline constexpr std::size_t saved_body_size = 1 + 12 + 16 + 4 * 12 + 3 * 16 + 4 + 1;
#endif

/// Jolt's state for its globals alone fits in this: the mask, the last step's length and gravity.
using SavedGlobals = std::array<std::byte, 32>;

/// Jolt starts from the last step's impulses, scaled by the ratio of the two lengths. After a very short step that
/// magnifies their errors enough to throw a stack apart. Returns whether it had to act.
bool limit_warm_start(JPH::PhysicsSystem& system, float dt);

/// Whether the bytes are a state that the body could have, at the place that the snapshot gives in the open.
bool is_valid_body(const JPH::Body& body, const BodyState& state, const backend::PrivateBytes& bytes);

/// Reads Jolt's globals and contacts to their end, and gives the capacity that they need, if they are valid.
/// A body with a contact on a part that its shape lacks is marked as changed.
std::optional<std::int64_t> check_contacts(Solver& solver, std::span<const std::byte> bytes);

} // namespace sinew::jolt
