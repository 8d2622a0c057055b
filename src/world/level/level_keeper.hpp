#pragma once

#include "calls.hpp"
#include "saving/snapshot_data.hpp"

// Keeps a world's level bodies through a restore. The world first goes to the snapshot as it is, with the level of that
// time. Then what has streamed out since is destroyed, and what has streamed in is created, as the calls would do it,
// so that contacts, joints and sleepers are seen to.

namespace sinew {

struct WorldCore;

class LevelKeeper {
public:
    /// Before the restore. It changes nothing, and fails if the snapshot and the level do not go together.
    static Result<LevelKeeper> create(WorldCore& core, const SnapshotData& snapshot);

    /// The shapes that a file leaves out, by body.
    [[nodiscard]] std::span<const std::pair<std::uint32_t, Shape>> shapes() const { return shapes_; }
    /// Set if a snapshot from elsewhere had another body under one of its keys.
    [[nodiscard]] const std::string& inexact_reason() const { return inexact_reason_; }

    /// After the restore, the scene's included.
    Result<> finish(WorldCore& core) const;

private:
    /// A level body as it was before the restore, placed for the snapshot's origin.
    struct Present {
        std::uint32_t index = 0;
        std::uint32_t generation = 0;
        call::CreateLevelBody call{};
        bool is_saved = false; ///< The snapshot has one just like it.
    };

    Result<> compare_slot(const WorldCore& core, const SnapshotData& snapshot, std::uint32_t index);

    bool own_ = false;
    bool takes_level_ = false;
    std::vector<std::uint32_t> gone_;
    std::vector<Present> present_;
    std::vector<std::pair<std::uint32_t, Shape>> shapes_;
    std::string inexact_reason_;
};

} // namespace sinew
