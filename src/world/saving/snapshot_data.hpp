#pragma once

#include "object_kinds.hpp"
#include "snapshot_extension.hpp"

#include <sinew/snapshot.hpp>

// What is behind a Snapshot.

namespace sinew {

/// Only its type is used: a saved copy for each kind of object.
template <class... Objects>
std::tuple<typename Objects::Copy...> copies_for(const std::tuple<ObjectKind<Objects>...>& kinds);

struct SnapshotData {
    WorldGlobals globals;
    decltype(copies_for(object_kinds)) copies;
    Saved<BodyMotion> motions;
    Saved<JointMotion> joint_motions;
    // The SnapshotExtension's share: as it was taken, or else as bytes from a file. A bare world has neither.
    std::shared_ptr<ExtensionState> extension_state;
    std::vector<std::byte> extension;

    std::string backend_version; ///< Who can read the private bytes, here and in the motions.
    std::vector<std::byte> backend_shared;

    std::uint64_t serial = 0; ///< Unique in this process.
    std::uint64_t world = 0;  ///< The serial of the world that took it, or 0 if it came from a file.
    /// It is a recording's: its file has the shapes of its level bodies, and a restore takes those bodies over.
    bool carries_level = false;

    template <class Objects>
    [[nodiscard]] const Objects::Copy& copy_of(Objects WorldState::* /*objects*/) const {
        return std::get<typename Objects::Copy>(copies);
    }
    [[nodiscard]] const auto& bodies() const { return copy_of(&WorldState::bodies); }
    [[nodiscard]] const auto& joints() const { return copy_of(&WorldState::joints); }
    [[nodiscard]] const auto& forces() const { return copy_of(&WorldState::forces); }
    [[nodiscard]] const auto& level() const { return copy_of(&WorldState::level); }
    [[nodiscard]] bool is_level_body(std::uint32_t index) const { return level().slots[index].alive; }

    [[nodiscard]] std::vector<std::byte> extension_bytes() const {
        return extension_state ? extension_state->encode() : extension;
    }

    /// Null for an empty snapshot.
    static const SnapshotData* of(const Snapshot& snapshot) { return snapshot.data_.get(); }

    /// For one that has just been taken, and is not yet shared.
    static SnapshotData& edit(Snapshot& snapshot) { return *snapshot.data_; }

    /// For filling in. The old memory is kept if nobody else can see it.
    static SnapshotData& fresh(Snapshot& snapshot) {
        if (!is_sole_owner(snapshot.data_)) snapshot.data_ = std::make_shared<SnapshotData>();
        snapshot.data_->serial = next_stamp();
        snapshot.data_->world = 0;
        snapshot.data_->carries_level = false;
        return *snapshot.data_;
    }
};

/// Calls visit(live, saved) for the store or graph of each kind of object.
void for_each_store(WorldState& state, auto& data, auto visit) {
    for_each_kind([&]<class Objects>(const ObjectKind<Objects>& kind) {
        visit(state.*kind.objects, std::get<typename Objects::Copy>(data.copies));
    });
}

} // namespace sinew
