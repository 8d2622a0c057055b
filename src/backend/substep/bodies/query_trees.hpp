#pragma once

#include "body_table.hpp"
#include "collision/collision_world.hpp"

#include <atomic>
#include <mutex>

// Jolt's system, which owns the JPH::Body objects and whose trees serve queries and characters. It is never stepped,
// and hears of what has moved only when something is about to search it.

namespace sinew::substep {

class QueryTrees {
public:
    QueryTrees(const backend::Setup& setup, const LayerRules& layer_rules);

    JPH::BodyInterface& interface() { return system_.GetBodyInterfaceNoLock(); }

    /// Takes over a body that has no id yet.
    void add(std::uint32_t index, std::uint32_t generation, JPH::Body& body);
    /// Destroys it.
    void remove(JPH::Body& body);
    /// For a body that has been moved, changed, woken or put to sleep.
    void note_change(std::uint32_t index);
    /// Has the trees rebuilt, as each of their boxes would span the old place and the new.
    void note_origin_shift();
    /// For all the bodies that are awake.
    void note_step() { is_stale_ = stepped_ = true; }

    /// Safe on many threads at once. Throws std::bad_alloc, with nothing changed, if there is no memory to catch up.
    CollisionWorld view(const BodyTable& bodies, const backend::Config& config);
    /// As of the last view.
    [[nodiscard]] std::span<const JPH::BodyID> awake_bodies() const {
        return {system_.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody),
                system_.GetNumActiveBodies(JPH::EBodyType::RigidBody)};
    }

private:
    void catch_up(const BodyTable& bodies);

    std::shared_ptr<WorkerPool> pool_;
    Trees trees_;
    TreeRules tree_rules_;
    JPH::PhysicsSystem system_;

    std::mutex mutex_;
    std::atomic<bool> is_stale_ = false;
    bool stepped_ = false;
    std::vector<std::uint32_t> changed_;
    std::vector<bool> is_changed_;
    std::size_t wear_ = 0; ///< How much the trees have been loosened since they were rebuilt.
    std::vector<JPH::BodyID> added_;
    std::vector<JPH::BodyID> moved_;
    std::vector<JPH::BodyID> woken_;
    std::vector<JPH::BodyID> slept_;
};

} // namespace sinew::substep
