#pragma once

#include "world_state.hpp"

#include <sinew/snapshot.hpp>

namespace sinew {

struct SnapshotData {
    WorldGlobals globals;
    Store<BodyRecord>::Copy bodies;
    Saved<BodyMotion> motions;
    PairGraph<Touch>::Copy touches;
    PairGraph<Ignored>::Copy ignored;
    PairGraph<JointConfig, true>::Copy joints;
    Saved<JointMotion> joint_motions;
    PairGraph<ForceRecord, true>::Copy forces;
    Store<CharacterRecord>::Copy characters;
    std::vector<std::byte> extension; ///< Empty for a bare world.

    std::string backend_version; ///< Who can read the private bytes, here and in the motions.
    std::vector<std::byte> backend_shared;

    std::uint64_t serial = 0; ///< Unique in this process.
    std::uint64_t world = 0;  ///< The serial of the world that took it, or 0 if it came from a file.

    /// Null for an empty snapshot.
    static const SnapshotData* of(const Snapshot& snapshot) { return snapshot.data_.get(); }

    /// For filling in. The old memory is kept if nobody else can see it.
    static SnapshotData& fresh(Snapshot& snapshot) {
        if (!is_sole_owner(snapshot.data_)) snapshot.data_ = std::make_shared<SnapshotData>();
        snapshot.data_->serial = next_stamp();
        snapshot.data_->world = 0;
        return *snapshot.data_;
    }
};

/// Calls visit(live, saved) for each store of a world's state.
void for_each_store(auto& state, auto& data, auto visit) {
    visit(state.bodies, data.bodies);
    visit(state.touches, data.touches);
    visit(state.ignored, data.ignored);
    visit(state.joints, data.joints);
    visit(state.forces, data.forces);
    visit(state.characters, data.characters);
}

} // namespace sinew
