#pragma once

#include "collision/collision_rules.hpp"
#include "uses_geometry.hpp"

#include <Jolt/Physics/PhysicsSystem.h>

// The functions that Jolt marks as its own, or that are called here for an effect that it does not promise.

namespace sinew::jolt {

/// Moves a body that is in no broad phase yet, which BodyInterface cannot find.
inline void place_uninserted(JPH::Body& body, const Pose& pose) {
    body.SetPositionAndRotationInternal(to_position(pose.position), to_jolt(pose.rotation));
}

/// Neither tells the broad phase, nor starts the sleep test again.
inline void move_unnoticed(JPH::Body& body, glm::vec3 position) {
    body.SetPositionAndRotationInternal(to_position(position), body.GetRotation(), false);
}

/// Keeps the mass as it is, and does not tell the broad phase. Place the body afterwards.
inline void replace_shape(JPH::Body& body, const JPH::Shape& shape) {
    body.SetShapeInternal(&shape, false);
}

/// The number of the body's island in the last update. It means something only if the body was awake all through it.
inline std::uint32_t island_index(const JPH::Body& body) {
    return body.GetMotionProperties()->GetIslandIndexInternal();
}

/// An update of no time rebuilds the changed part of one tree, frees what the one before left, and does no more.
inline void rebuild_trees(JPH::PhysicsSystem& system, JPH::TempAllocator& scratch, JPH::JobSystem& jobs) {
    for (JPH::uint tree = 0; tree <= tree_count; ++tree) system.Update(0, 1, &scratch, &jobs);
}

} // namespace sinew::jolt
