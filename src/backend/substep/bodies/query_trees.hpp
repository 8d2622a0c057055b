#pragma once

#include "body_table.hpp"
#include "collision/collision_world.hpp"

#include <atomic>
#include <mutex>
#include <shared_mutex>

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
    void note_change(const JPH::Body& body);
    /// Has the trees rebuilt, as each of their boxes would span the old place and the new.
    void note_origin_shift();
    /// For all the bodies that are awake.
    void note_step() {
        is_stale_ = stepped_ = true;
        knows_stepped_layers_ = false;
    }

    /// Safe on many threads at once. Throws std::bad_alloc, with nothing changed, if there is no memory to catch up.
    CollisionWorld view(const BodyTable& bodies, const backend::Config& config);
    /// Returns search(a view that is right for those layers). While nothing on them has moved, as when feet look for
    /// the ground, the trees stay as they are.
    auto search(const BodyTable& bodies, const backend::Config& config, LayerMask layers, const auto& search) {
        if (is_stale_.load(std::memory_order_acquire)) {
            // Held, so that no other thread catches up under this one.
            const std::shared_lock lock(mutex_);
            if (is_stale_ && (stale_layers(bodies) & layers.bits()) == 0) return search(as_it_is(bodies, config));
        }
        return search(view(bodies, config));
    }
    /// As of the last view.
    [[nodiscard]] std::span<const JPH::BodyID> awake_bodies() const {
        return {system_.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody),
                system_.GetNumActiveBodies(JPH::EBodyType::RigidBody)};
    }

private:
    void catch_up(const BodyTable& bodies);
    CollisionWorld as_it_is(const BodyTable& bodies, const backend::Config& config);
    /// A bit for each layer that has a body which the trees have wrong.
    std::uint32_t stale_layers(const BodyTable& bodies);

    std::shared_ptr<WorkerPool> pool_;
    Trees trees_;
    TreeRules tree_rules_;
    LayersInTrees layers_;
    JPH::PhysicsSystem system_;

    std::shared_mutex mutex_;
    std::atomic<bool> is_stale_ = false;
    bool stepped_ = false;
    std::atomic<std::uint32_t> stale_layers_ = 0;
    std::atomic<bool> knows_stepped_layers_ = true; ///< Whether that includes the awake bodies.
    std::vector<std::uint32_t> changed_;
    std::vector<bool> is_changed_;
    std::size_t wear_ = 0; ///< How much the trees have been loosened since they were rebuilt.
    std::vector<JPH::BodyID> added_;
    std::vector<JPH::BodyID> moved_;
    std::vector<JPH::BodyID> woken_;
    std::vector<JPH::BodyID> slept_;
};

} // namespace sinew::substep
