#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseQuadTree.h>

#include <span>

// Jolt takes a lock for each search of its trees, so that another thread may step meanwhile. Sinew allows no such
// thing, and threads that search side by side would only fight over the lock's cache line.

namespace sinew::geometry {

class UnlockedTrees {
public:
    explicit UnlockedTrees(JPH::BroadPhaseQuadTree& phase);

    /// Calls `search`, such as &JPH::QuadTree::CastRay, on each tree. The level's comes last: what moves is mostly
    /// in front of it, and a hit there spares the test of a mesh.
    template <class Search, class Probe, class Collector>
    void search(Search search, const Probe& probe, Collector& collector, const JPH::BroadPhaseLayerFilter& tree_filter,
                const JPH::ObjectLayerFilter& layer_filter) const {
        for (std::size_t i = trees_.size(); i-- > 0 && !collector.ShouldEarlyOut();) {
            const JPH::BroadPhaseLayer layer(static_cast<JPH::BroadPhaseLayer::Type>(i));
            if (trees_[i].HasBodies() && tree_filter.ShouldCollide(layer))
                (trees_[i].*search)(probe, collector, layer_filter, tracking_);
        }
    }

private:
    std::span<const JPH::QuadTree> trees_;
    const JPH::QuadTree::TrackingVector& tracking_;
};

} // namespace sinew::geometry
