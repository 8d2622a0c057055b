#pragma once

#include "stepping/simulation.hpp"

// Finds the manifolds of a step, and wakes what they reach.

namespace sinew::substep {

class NarrowPhase {
public:
    explicit NarrowPhase(Simulation& simulation) : simulation_(simulation), workers_(simulation.crew.worker_count()) {}

    /// Adds the pairs that have parted to `lost`. Impulses add up over the collision steps of a tick.
    void run(float dt, bool begins_tick, std::vector<backend::BodyPair>& lost);
    /// Finds the manifolds of these pairs where their bodies are now, and leaves only those in `touching`. They must
    /// be in order.
    void look_again(std::span<const backend::BodyPair> bodies, std::vector<backend::BodyPair>& lost);
    /// In order of their bodies. Valid until the next change to the pairs.
    [[nodiscard]] std::span<Pair* const> touching() const { return touching_; }

private:
    struct alignas(64) Worker {
        PatchFinder finder;
        ManifoldArena::Room room;
    };

    void look_at(std::span<Pair> pairs);
    void look_at(Pair& pair, Worker& worker) const;
    void find_manifolds(Pair& pair, std::span<const Manifold> old, Worker& worker) const;
    void make_manifolds(Pair& pair, std::span<const Patch> patches, const BodyRecord& a, const BodyRecord& b,
                        Worker& worker) const;
    /// For a pair in which a body has ContactTraits.
    void find_special_manifolds(Pair& pair, const BodyRecord& a, const BodyRecord& b, std::span<const Manifold> old,
                                Worker& worker) const;
    void wake_joined_bodies(std::size_t first_slot);
    void wake_touched_bodies(std::span<Pair> pairs, std::vector<backend::BodyPair>& lost);

    Simulation& simulation_;
    std::vector<Worker> workers_;
    ManifoldArena* arena_ = nullptr;
    float dt_ = 0;
    float lead_ = 0;
    bool begins_tick_ = true;
    std::vector<Pair*> touching_;
};

} // namespace sinew::substep
