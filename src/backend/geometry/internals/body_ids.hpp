#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

// Gives a body the id that we choose, in constant time. Jolt would search its list of free ids for it, which makes
// bringing back many destroyed bodies quadratic.

namespace sinew::geometry {

/// The id's index must be free. After this, Jolt can no longer choose an id by itself.
void assign_body_id(JPH::PhysicsSystem& system, JPH::Body& body, JPH::BodyID id);

} // namespace sinew::geometry
