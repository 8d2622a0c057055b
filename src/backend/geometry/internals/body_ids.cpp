#include "body_ids.hpp"

#include "private_members.hpp"

namespace sinew::geometry {

// With asserts on, Jolt may count the list at every removal, so there it stays whole.
#ifndef JPH_ENABLE_ASSERTS
SINEW_PRIVATE_MEMBER(id_keeper, JPH::PhysicsSystem, mBodyManager)
SINEW_PRIVATE_MEMBER(first_free_id, JPH::BodyManager, mBodyIDFreeListStart)
#endif

void assign_body_id(JPH::PhysicsSystem& system, JPH::Body& body, JPH::BodyID id) {
#ifndef JPH_ENABLE_ASSERTS
    // The list is read for nothing else, so it may start wherever we like. A link is an index above a set low bit.
    first_free_id(id_keeper(system)) = std::uintptr_t{id.GetIndex()} << 1 | 1;
#endif
    system.GetBodyInterfaceNoLock().AssignBodyID(&body, id);
}

} // namespace sinew::geometry
