#pragma once

#include "bodies/body_table.hpp"
#include "box_forest.hpp"
#include "collision/collision_rules.hpp"
#include "collision/manifold_arena.hpp"
#include "threads/crew.hpp"

// The pairs of bodies that are near each other, with the manifolds of those that touch. Each body has a padded box, and
// looks for new pairs only when it leaves that. The padding depends on a body's past, but it only ever adds pairs that
// turn out not to touch, so no result depends on it and no snapshot holds it.

namespace sinew::substep {

struct PairRules {
    /// By motion type, layer and ignored pairs. Collision filters belong to parts, and are asked later.
    [[nodiscard]] bool may_collide(const BodyRecord& a, const BodyRecord& b) const {
        return a.is_tangible && b.is_tangible && allow(a, b);
    }
    /// The same, but for whether each has a shape and is not query-only.
    [[nodiscard]] bool allow(const BodyRecord& a, const BodyRecord& b) const {
        return (a.is_dynamic || b.is_dynamic || a.is_trigger || b.is_trigger) && !(a.is_static && b.is_static) &&
               layers.ShouldCollide(a.body->GetObjectLayer(), b.body->GetObjectLayer()) &&
               a.body->GetCollisionGroup().CanCollide(b.body->GetCollisionGroup());
    }

    LayerRules layers;
    JPH::Ref<IgnoredPairs> ignored = new IgnoredPairs();
};

/// Whether a step must look at the two. No step would otherwise find a still body in a trigger that is as still.
inline bool needs_looking_at(const BodyRecord& a, const BodyRecord& b) {
    return a.is_awake() || b.is_awake() || ((a.changed || b.changed) && (a.is_trigger || b.is_trigger));
}

struct Pair {
    backend::BodyPair bodies;
    Manifold* first = nullptr;
    std::uint8_t count = 0;
    bool is_over = false; ///< It waits to be swept out of the list.
    // What the last look at it found.
    bool began = false;
    bool ended = false;
    bool may_bounce = false;
    bool is_refused = false; ///< The contact modifier dropped all of its manifolds.
    bool is_loaded = false;  ///< It carried a force when the last step ended.
    bool carries = false;    ///< A surface of it runs.

    [[nodiscard]] std::span<Manifold> manifolds() const { return {first, count}; }
    [[nodiscard]] std::uint32_t other_than(std::uint32_t body) const { return bodies.a == body ? bodies.b : bodies.a; }
    [[nodiscard]] std::uint64_t key() const { return std::uint64_t{bodies.a} << 32 | bodies.b; }
};

class PairCache {
public:
    explicit PairCache(std::size_t worker_count) : found_(worker_count) {}

    /// Whether the body's padded box still holds it.
    static bool fits(const BodyRecord& record, float margin);
    /// Gives the body a new padded box if it needs one, with room for what it would travel in `seconds`.
    void refit(BodyTable& bodies, std::uint32_t index, float margin, float seconds = 0);
    void remove_body(std::uint32_t index) { forest_.erase(index); }
    /// Has the body look for pairs at the next chance.
    void seek_pairs(BodyTable& bodies, std::uint32_t index);

    /// Calls found(index) for each body whose padded box overlaps the box, in any order.
    template <class Found>
    void find_bodies(const JPH::AABox& box, const Found& found) {
        if (forest_.untidy_count() > most_untidy) forest_.tidy();
        forest_.find(box, found);
    }
    /// Tidy, and so safe to search on many threads.
    const BoxForest& forest() {
        forest_.tidy();
        return forest_;
    }

    [[nodiscard]] std::size_t seeker_count() const { return seekers_.size(); }
    /// Appends the pairs that the seekers find, and returns those.
    std::span<Pair> append_new_pairs(BodyTable& bodies, const PairRules& rules, Crew& crew);
    /// Sorts the appended pairs in, and sweeps out those that are over.
    void merge();
    /// Has the next merge sweep even if nothing has been appended.
    void ask_for_sweep() { needs_sweep_ = true; }
    /// In order of their bodies, but for those appended since the last merge.
    [[nodiscard]] std::span<Pair> all() { return pairs_; }
    [[nodiscard]] std::span<const Pair> all() const { return pairs_; }
    /// Null unless it was there at the last merge.
    [[nodiscard]] const Pair* find(backend::BodyPair bodies) const;
    /// For a restore. The pair follows all those appended so far.
    void append(const Pair& pair) { pairs_.push_back(pair); }

    /// The arena for the next manifolds. Those in the other stay valid until this is called again.
    ManifoldArena& next_arena() {
        current_arena_ = 1 - current_arena_;
        arenas_[current_arena_].clear();
        return arenas_[current_arena_];
    }

private:
    static constexpr std::size_t most_untidy = 64;

    struct alignas(64) Found {
        std::vector<std::uint64_t> keys;
    };

    void choose_seekers(BodyTable& bodies);

    BoxForest forest_;
    std::vector<std::uint32_t> seekers_;
    std::vector<Found> found_;
    std::vector<Pair> pairs_;
    std::vector<Pair> merged_;
    std::size_t sorted_count_ = 0;
    bool needs_sweep_ = false;
    std::array<ManifoldArena, 2> arenas_;
    std::size_t current_arena_ = 0;
};

} // namespace sinew::substep
