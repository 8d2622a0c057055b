#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <cstdint>

// Enlarges a PhysicsSystem's room for contacts in place, which Jolt has no call for.

namespace sinew::jolt {

/// Moves the cached contacts to larger tables. Call it between updates, with its memory reserved.
void grow_contact_room(JPH::PhysicsSystem& system, std::uint32_t pairs, std::uint32_t contacts);

} // namespace sinew::jolt
