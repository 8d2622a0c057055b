#include "call_records.hpp"
#include "entry_records.hpp"
#include "platform/whole_file.hpp"
#include "records.hpp"
#include "saving/backend_records.hpp"
#include "saving/file_container.hpp"
#include "saving/snapshot_file.hpp"
#include "saving/v1/files.hpp"
#include "shared_encoding.hpp"
#include "tick/clock.hpp"

// Recording: its files.

namespace sinew {
namespace {

/// Calls are checked as they are replayed, like any others.
Result<> check_entries(const std::vector<Entry>& entries) {
    if (entries.empty() || !std::holds_alternative<Snapshot>(entries[0])) return bad_argument("it has no start");
    std::uint32_t saves = 0;
    for (const Entry& item : entries) {
        if (std::holds_alternative<entry::Save>(item)) ++saves;
        if (const auto* back = std::get_if<entry::GoBack>(&item); back != nullptr && back->save >= saves) {
            return bad_argument("it goes back to a snapshot that was not taken");
        }
        if (const auto* tick = std::get_if<entry::Tick>(&item)) {
            SINEW_TRY(check_tick(tick->dt, tick->collision_steps));
            if (tick->ticks_left < 1) return bad_argument("a tick is not part of its frame");
        }
    }
    return {};
}

Result<Recording> read_recording(std::span<const std::byte> bytes) {
    SINEW_LET(data, decode_file(FileKind::Recording, bytes, v1::read_recording));
    if (const Result<> checked = check_entries(data.entries); !checked) {
        return fail(ErrorCode::BadFile, "its contents are not valid: {}", checked.error().message);
    }
    return RecordingData::wrap(std::move(data));
}

} // namespace

std::uint64_t Recording::tick_count() const {
    if (!data_) return 0;
    return static_cast<std::uint64_t>(std::ranges::count_if(
        data_->entries, [](const Entry& item) { return std::holds_alternative<entry::Tick>(item); }));
}

Result<std::vector<std::byte>> Recording::to_bytes() const {
    if (!data_) return named<std::vector<std::byte>>("Recording::to_bytes", bad_argument("the recording is empty"));
    return encode_file(FileKind::Recording, *data_);
}

Result<Recording> Recording::from_bytes(std::span<const std::byte> bytes) {
    return named("Recording::from_bytes", read_recording(bytes));
}

Result<> Recording::save(const std::filesystem::path& path) const {
    SINEW_LET(bytes, named("Recording::save", to_bytes()));
    return named("Recording::save", about_file(path, replace_file(path, bytes)));
}

Result<Recording> Recording::load(const std::filesystem::path& path) {
    SINEW_LET(bytes, named("Recording::load", about_file(path, load_file(path, FileKind::Recording))));
    return named("Recording::load", about_file(path, from_bytes(bytes)));
}

} // namespace sinew
