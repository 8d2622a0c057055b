#include "failure.hpp"
#include "platform/whole_file.hpp"
#include "recorder.hpp"
#include "saving/archive.hpp"
#include "saving/state_fields.hpp"

namespace sinew {

void fields(auto& archive, Is<entry::Call> auto& v) {
    archive(v.call, v.in_tick_callback);
}
void fields(auto& archive, Is<entry::BodyDigest> auto& v) {
    archive(v.body, v.digest);
}
void fields(auto& archive, Is<entry::CustomWrench> auto& v) {
    archive(v.generator, v.body, v.wrench.force, v.wrench.torque);
}
void fields(auto& archive, Is<entry::Tick> auto& v) {
    archive(v.dt, v.collision_steps, v.ticks_left, v.custom, v.hash, v.moved);
}
void fields(auto& /*archive*/, Is<entry::Save> auto& /*nothing*/) {}
void fields(auto& archive, Is<entry::GoBack> auto& v) {
    archive(v.save);
}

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
    SINEW_LET(entries, decode_file<std::vector<Entry>>(FileKind::Recording, bytes));
    if (const Result<> checked = check_entries(entries); !checked) {
        return fail(ErrorCode::BadFile, "its contents are not valid: {}", checked.error().message);
    }
    return RecordingData::wrap({std::move(entries)});
}

} // namespace

std::uint64_t Recording::tick_count() const {
    if (!data_) return 0;
    return static_cast<std::uint64_t>(std::ranges::count_if(
        data_->entries, [](const Entry& item) { return std::holds_alternative<entry::Tick>(item); }));
}

Result<std::vector<std::byte>> Recording::to_bytes() const {
    if (!data_) return named<std::vector<std::byte>>("Recording::to_bytes", bad_argument("the recording is empty"));
    return encode_file(FileKind::Recording, data_->entries);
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
