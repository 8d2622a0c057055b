#pragma once

#include "recording/recorder.hpp"
#include "saving/snapshot_file.hpp"

// The reader of format version 1, which release 0.1 wrote. Each function takes what follows the file's header.
//
// This folder is frozen. That format is positional, so it has its own lists of the fields, alternatives and enumerators
// that there were then, and uses no Record. Whatever has been added since keeps its default. If a member is renamed or
// moved, follow it here, but never add to a list or reorder one.

namespace sinew::v1 {

Result<Snapshot> read_snapshot(std::span<const std::byte> bytes);
Result<StoredProfiles> read_profiles(std::span<const std::byte> bytes);
Result<RecordingData> read_recording(std::span<const std::byte> bytes);

} // namespace sinew::v1
