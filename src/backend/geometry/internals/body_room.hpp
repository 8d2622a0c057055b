#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <cstdint>

// Enlarges a PhysicsSystem in place, which Jolt has no call for. A new system would have to build its trees again,
// in time that follows all the bodies.

namespace sinew::geometry {

/// Copies the tables that have an entry for each body. Bodies, trees and contacts stay where they are. Call it between
/// updates, with its memory reserved.
void grow_body_room(JPH::PhysicsSystem& system, std::uint32_t bodies);

} // namespace sinew::geometry
