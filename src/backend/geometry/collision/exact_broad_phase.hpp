#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <span>

// Keeps the history of Jolt's trees out of results. Their boxes only grow until a rebuild, and their order follows from
// the batches in which bodies came. No snapshot holds either, and a query changes both.

namespace sinew::geometry {

/// Puts a layer over the system's broad phase, for its steps and its queries. Call once, right after Init.
/// - A search by box, point or sphere, and a box cast, finds only the bodies whose own bounds it meets, in any order.
/// - Whether two bodies are a pair does not depend on which woke first.
/// - A continuous body's sweep meets bodies in order of time and then index, and other continuous bodies where they
///   are at that time.
/// Rays and oriented boxes still see the loose boxes, so their callers must test a body's bounds themselves.
void make_broad_phase_exact(JPH::PhysicsSystem& system);

/// Call before each update of such a system, with the length of its collision step in seconds.
void expect_sweeps(JPH::PhysicsSystem& system, float dt);

/// For bodies that were moved without the trees being told. It reorders `ids`.
void note_new_bounds(JPH::PhysicsSystem& system, std::span<JPH::BodyID> ids);

} // namespace sinew::geometry
