#pragma once

#include <sinew/worker_pool.hpp>

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <span>

// Builds broad-phase trees for many bodies at once, which balances them better than one insertion at a time.

namespace sinew::geometry {

/// Adds the bodies to the broad phase, asleep, and reorders `ids`. A large batch is cut into four regions, whatever
/// the number of threads, whose trees are built side by side.
void insert_batch(JPH::PhysicsSystem& system, std::span<JPH::BodyID> ids, WorkerPool& pool);

} // namespace sinew::geometry
