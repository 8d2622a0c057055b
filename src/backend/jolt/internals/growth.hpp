#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <cstdint>

// Enlarges a PhysicsSystem in place, which Jolt has no call for. A new system would have to build its trees again,
// in time that follows all the bodies. Call these between updates, with their memory reserved.

namespace sinew::jolt {

/// Copies the tables that have an entry for each body. Bodies, trees and contacts stay where they are.
void grow_body_room(JPH::PhysicsSystem& system, std::uint32_t bodies);

/// Moves the cached contacts to larger tables.
void grow_contact_room(JPH::PhysicsSystem& system, std::uint32_t pairs, std::uint32_t contacts);

} // namespace sinew::jolt
