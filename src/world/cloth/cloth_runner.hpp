#pragma once

#include "cloth_job.hpp"

#include <sinew/event.hpp>

// Runs the cloths that are awake, and finds the sleepers that something disturbs. Nothing in it is state.

namespace sinew {

class ClothRunner {
public:
    /// The world's own, which this makes if need be.
    static ClothRunner& of(WorldCore& core);

    /// For when a cloth comes, goes, sleeps or wakes, or one that sleeps is moved.
    void forget_lists() { listed_ = false; }

    void note_forces(WorldCore& core, double dt);
    Result<> step(WorldCore& core, float dt);
    /// Those whose search_margin meets the bounds, in order. Valid until the next call.
    std::span<const std::uint32_t> sleepers_in(const WorldCore& core, const cloth::Bounds& bounds);

private:
    void make_lists(const WorldCore& core);
    Result<> wake_disturbed(WorldCore& core);

    bool listed_ = false;
    std::uint64_t listed_after_ = 0; ///< The stamp of the last restore.
    std::vector<std::uint32_t> awake_;
    std::vector<cloth::BoxTree::Item> sleepers_;
    cloth::BoxTree sleeper_tree_;

    cloth::LeafIndices indices_;
    cloth::Fields fields_;
    std::vector<cloth::Job> jobs_;
    std::vector<float> moves_; ///< By job, from solve.
    std::vector<std::uint32_t> found_;
    std::vector<std::uint32_t> bodies_;
};

namespace cloth {

/// Fills in the cloth and its user data.
void emit(WorldCore& core, std::uint32_t cloth, Event event, std::uint32_t body = ~0U);
/// Also starts its time at rest anew. Does nothing for one that is disabled.
void wake(WorldCore& core, std::uint32_t cloth);
/// Takes it to those joints at once.
void teleport(ClothRecord& record, std::span<const glm::vec3> joints);

} // namespace cloth
} // namespace sinew
