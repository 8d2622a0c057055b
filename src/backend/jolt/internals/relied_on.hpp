#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <cstdint>
#include <string_view>

// What Sinew relies on in Jolt beyond its documented interface. Read each of these in the source of a Jolt before
// adding its version to cmake/jolt_version.cmake. Paths are from Jolt/Physics.
//
// PhysicsSystem.cpp
// - The names of three jobs, below. Forces have been applied when the first starts. When the second does, contacts have
//   been found and constraints set up, and nothing has moved (checkpoint.hpp). When the third does, bodies have moved
//   and have their islands' numbers, and none has been tested for sleep (stepping/sleep_guard.hpp).
// - The name of a fourth, which finalizes islands. There is one, and it starts once contacts and joints are linked.
//   Only the jobs that solve read the list of active constraints past the count that a Step has (step_contacts.hpp).
// - An update's first temporary allocation is its array of PhysicsUpdateContext::Step (step_scratch.hpp).
// - It frees its body pairs after its last job, and reads its errors only then (step_scratch.hpp).
// - Bodies that wake in an update are appended to the active list (checkpoint.hpp).
// - An update of no time rebuilds one changed broad-phase tree, and leaves the contacts (internal_calls.hpp).
// - SaveState writes the mask of what follows, the last step's length and gravity, in that order (saved_bytes.hpp).
// PhysicsUpdateContext.h
// - A Step counts its body pairs and manifolds, and its context has the errors so far (step_scratch.hpp).
// Constraints/ContactConstraintManager.cpp
// - The order of the fields that ManifoldCache::SaveState writes (saved_bytes.hpp).
// - The last update's contacts can be saved until this one's are solved (checkpoint.hpp).
// - The sizes of its tables and blocks, below.
// - Its private constraints and caches. The last update's cache stays until sweeps are done (step_contacts.hpp).
// IslandBuilder.cpp
// - All that it sizes for constraints follows from its private links and their count (step_contacts.hpp).
// Body/BodyManager.cpp, Body/Body.cpp and Body/MotionProperties.cpp
// - The gyroscopic step, which comes before forces (spin_overflow.hpp).
// - The order and size of the fields that SaveBodyState writes (saved_bytes.hpp).
// - The points, spheres and timer of the sleep test (sleep_spheres.hpp).
// - Three functions whose names end in Internal (internal_calls.hpp).
// - The private list of free ids is read only to choose an id, or to take a given one out of it
// (geometry/internals/body_ids.hpp). The Init functions of PhysicsSystem, BodyManager, BroadPhaseQuadTree,
// IslandBuilder and ContactConstraintManager
// - All that they size by the capacities, and that nothing else depends on those (growth.hpp, and body_room.hpp in
// geometry).
//
// The module geometry cannot include this folder, and relies on these of its own:
// PhysicsSystem.h and PhysicsSystem.cpp (collision/exact_broad_phase.cpp)
// - The private mBroadPhase is what an update searches, and the system deletes it.
// - Only JobFindCCDContacts calls CastAABoxNoLock, once velocities are final and before any bounds have changed. Its
//   collector tests each body again, moving it from its bounds by its velocity if it is dynamic and LinearCast.
// - The inner radius sets when a body is swept, and how far it may sink in (collision/swept_shape.cpp).
// Collision/BroadPhase/BroadPhaseQuadTree.cpp (internals/unlocked_trees.hpp)
// - A search only asks each of its private trees, and its lock only keeps an update from freeing their nodes.
// Body/MotionProperties.cpp (internals/free_axes.hpp)
// - The private mask of axes is only read, and nothing is worked out from it but the inverse mass and inertia.
// Body/Body.h (internals/placement.cpp)
// - The private position is that of the centre of mass, and only the bounds follow from it.
// ../RegisterTypes.cpp
// - It writes the mesh's mConstruct whenever it writes the tables of collision routines (start_library.cpp).
// Character/CharacterVirtual.cpp
// - Each search of the world ends by asking CharacterVsCharacterCollision (characters/character_slider.cpp).
// - How it places its shape, orders contacts, and finds that none is in the way (characters/character_capsule.cpp).
// Collision/Shape/PlaneShape.cpp
// - A shape cast gives its point with the travel in the wrong frame, which is put right (queries/queries.cpp).
// Collision/Shape/MeshShape.cpp and HeightFieldShape.cpp
// - Their private trees, and how they number triangles (queries/triangle_trees.cpp).
// - A mesh asks the ShapeFilter before it tests a ray or a point (queries/shape_probes.cpp).

namespace sinew::jolt {

/// The jobs of an update that are heard of just before they run. Several of each kind may run at once.
inline constexpr std::string_view collision_job_name = "FindCollisions";
inline constexpr std::string_view island_job_name = "FinalizeIslands";
inline constexpr std::string_view solver_job_name = "SolveVelocityConstraints";
inline constexpr std::string_view sleep_job_name = "SolvePositionConstraints";

/// Jolt also keeps the pairs whose bounds overlap and that do not touch.
inline constexpr std::uint32_t pairs_per_contact = 2;
inline constexpr std::int64_t max_contact_capacity = JPH::PhysicsSystem::cMaxContactConstraintsLimit / 2;
/// Jolt clears its table of contacts four at a time, past the end of a smaller one.
inline constexpr std::uint32_t min_contact_capacity = 4;
/// Each of Jolt's threads takes the memory for pairs in blocks of about a hundred, whatever it needs.
inline constexpr int spare_pairs_per_thread = 256;
/// An update's temporary memory, most of it the contact constraint. Too little costs a malloc, and no result.
inline constexpr std::uint32_t scratch_bytes_per_contact = 900;

/// m that two bodies may move against each other before their contact is looked for again.
inline constexpr float contact_reuse_distance = 0.001F;
/// m in a step. A little under the distance at which Jolt takes a contact point for a new one, and loses its impulse.
inline constexpr float skid_distance = 0.008F;

} // namespace sinew::jolt
