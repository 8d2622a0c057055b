#pragma once

#include "bodies/body_record.hpp"

#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorder.h>

#include <set>

namespace sinew::jolt {

/// Jolt orders contacts by a hash of whole BodyIDs, so a body with a game id gets the same BodyID whatever came before
/// it. Jolt also keeps a removed body's contacts until the next step, where such a successor would inherit them. This
/// keeps them from that step, and from snapshots.
class OrphanedContacts final : JPH::StateRecorderFilter {
public:
    void note_removal(std::uint32_t index) { removed_.insert(index); }
    /// For saving the contact cache. Null if all of it may be saved.
    [[nodiscard]] const JPH::StateRecorderFilter* filter() const { return removed_.empty() ? nullptr : this; }
    /// Rewrites the cache, but only if one of the removed bodies has a successor already.
    void before_step(JPH::PhysicsSystem& system, const BodyTable& bodies);
    /// For when the cache is replaced.
    void forget() { removed_.clear(); }

private:
    [[nodiscard]] bool ShouldSaveContact(const JPH::BodyID& a, const JPH::BodyID& b) const override {
        return !removed_.contains(a.GetIndex()) && !removed_.contains(b.GetIndex());
    }

    std::set<std::uint32_t> removed_; ///< Since the last step.
};

} // namespace sinew::jolt
