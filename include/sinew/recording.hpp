#pragma once

#include <sinew/error.hpp>
#include <sinew/handle.hpp>
#include <sinew/settings.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sinew {

class World;
struct RecordingData;

/// A starting snapshot, every call that changed the world after it, and a hash for each tick. It comes from
/// World::stop_recording, and is immutable, cheap to copy and safe on any thread.
class Recording {
public:
    /// Holds nothing, and cannot be replayed or saved.
    Recording() = default;

    /// Ticks that were rolled back and run again count each time.
    [[nodiscard]] std::uint64_t tick_count() const;

    /// The contents of a recording's file. See docs/file-formats.md.
    [[nodiscard]] Result<std::vector<std::byte>> to_bytes() const;
    static Result<Recording> from_bytes(std::span<const std::byte> bytes);
    /// Replaces the file in one step, so a failure leaves what was there.
    Result<> save(const std::filesystem::path& path) const;
    static Result<Recording> load(const std::filesystem::path& path);

private:
    friend RecordingData;
    std::shared_ptr<const RecordingData> data_;
};

// BEGIN generated from schema/ by ./dev generate: types recordings
struct Divergence {
    std::uint64_t tick = 0; ///< The world's tick count after the first tick that differs.
    /// The lowest-indexed moving body that differs, by its handle in the recording. Null if the difference is
    /// elsewhere.
    BodyId body{};
    std::uint64_t user_data = 0;
    std::string detail{};
};

struct ReplayReport {
    std::uint64_t ticks_run = 0;
    std::uint64_t hash = 0;                 ///< Of the world where the replay ended.
    std::optional<Divergence> divergence{}; ///< None for a match.
    std::string inexact_reason{};           ///< Set if no match could be expected; see Restored.
};
// END generated

/// Runs a recording in a new world, up to its end or its first difference. The settings come from the recording;
/// `desc` chooses the backend and the threads. `after_tick`, if given, sees the world after each tick.
Result<ReplayReport> replay(const Recording& recording, WorldDesc desc = {},
                            const std::function<void(const World&)>& after_tick = {});

/// Like replay, but makes every call and runs every tick to the recording's end, as for watching one from before a
/// solver upgrade. A call that now fails is passed over. The report still names the first difference.
Result<ReplayReport> play_through(const Recording& recording, WorldDesc desc = {},
                                  const std::function<void(const World&)>& after_tick = {});

} // namespace sinew
