#include "body_room.hpp"

#include "private_members.hpp"

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseQuadTree.h>

#include <algorithm>
#include <memory>

namespace sinew::geometry {

SINEW_PRIVATE_MEMBER(body_manager, JPH::PhysicsSystem, mBodyManager)
SINEW_PRIVATE_MEMBER(broad_phase, JPH::BodyInterface, mBroadPhase)
SINEW_PRIVATE_MEMBER(island_builder, JPH::PhysicsSystem, mIslandBuilder)
SINEW_PRIVATE_MEMBER(active_lists, JPH::BodyManager, mActiveBodies)
SINEW_PRIVATE_MEMBER(sequence_numbers, JPH::BodyManager, mBodySequenceNumbers)
SINEW_PRIVATE_MEMBER(most_tracked, JPH::BroadPhaseQuadTree, mMaxBodies)
SINEW_PRIVATE_MEMBER(tracking, JPH::BroadPhaseQuadTree, mTracking)
SINEW_PRIVATE_MEMBER(node_pool, JPH::BroadPhaseQuadTree, mAllocator)
SINEW_PRIVATE_MEMBER(node_pages, JPH::QuadTree::Allocator, mPages)
SINEW_PRIVATE_MEMBER(node_page_count, JPH::QuadTree::Allocator, mNumPages)
SINEW_PRIVATE_MEMBER(node_page_size, JPH::QuadTree::Allocator, mPageSize)
#ifdef JPH_ENABLE_ASSERTS
SINEW_PRIVATE_MEMBER(free_node_count, JPH::QuadTree::Allocator, mNumFreeObjects)
#endif

namespace {

void grow_body_manager(JPH::BodyManager& manager, std::uint32_t bodies) {
    manager.GetBodies().reserve(bodies);
    sequence_numbers(manager).resize(bodies, 0);
    for (const JPH::EBodyType type : {JPH::EBodyType::RigidBody, JPH::EBodyType::SoftBody}) {
        JPH::BodyID*& list = active_lists(manager)[static_cast<int>(type)];
        auto* larger = new JPH::BodyID[bodies];
        std::copy_n(list, manager.GetNumActiveBodies(type), larger);
        delete[] std::exchange(list, larger);
    }
}

void grow_trees(JPH::BroadPhaseQuadTree& trees, std::uint32_t bodies) {
    tracking(trees).resize(bodies);
    most_tracked(trees) = bodies;

    // As BroadPhaseQuadTree::Init counts: half-full leaves, a third more above them, and two trees during a rebuild.
    const std::uint32_t leaves = (bodies + 1) / 2;
    const std::uint32_t nodes = 2 * (leaves + (leaves + 2) / 3);
    JPH::QuadTree::Allocator& pool = node_pool(trees);
    const std::uint32_t pages = (nodes + node_page_size(pool) - 1) / node_page_size(pool);
    auto& table = node_pages(pool);
    table = static_cast<std::remove_reference_t<decltype(table)>>(
        JPH::Reallocate(static_cast<void*>(table), node_page_count(pool) * sizeof(void*), pages * sizeof(void*)));
    JPH_IF_ENABLE_ASSERTS(free_node_count(pool) += (pages - node_page_count(pool)) * node_page_size(pool);)
    node_page_count(pool) = pages;
}

} // namespace

void grow_body_room(JPH::PhysicsSystem& system, std::uint32_t bodies) {
    grow_body_manager(body_manager(system), bodies);
    // The system's own pointer is to the layer that exact_broad_phase.hpp puts over the trees.
    JPH::BroadPhase* trees = broad_phase(system.GetBodyInterfaceNoLock());
    grow_trees(*static_cast<JPH::BroadPhaseQuadTree*>(trees), system.GetMaxBodies());
    // It keeps nothing between updates.
    JPH::IslandBuilder& islands = island_builder(system);
    std::destroy_at(&islands);
    ::new (&islands) JPH::IslandBuilder();
    islands.Init(bodies);
}

} // namespace sinew::geometry
