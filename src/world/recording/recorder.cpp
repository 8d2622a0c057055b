#include "recorder.hpp"

#include "content_hasher.hpp"
#include "saving/capture.hpp"
#include "saving/snapshot_data.hpp"
#include "saving/state_hash.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

Result<> start(WorldCore& core) {
    if (core.recorder) return fail(ErrorCode::InvalidState, "the world is already being recorded");
    if (core.updating) return fail(ErrorCode::InvalidState, "a tick is under way; start between ticks");
    SINEW_LET(snapshot, capture_for_recording(core));
    core.recorder = std::make_shared<Recorder>(snapshot);
    return {};
}

Result<Recording> stop(WorldCore& core) {
    if (!core.recorder) return fail(ErrorCode::InvalidState, "the world is not being recorded");
    return std::exchange(core.recorder, nullptr)->finish();
}

} // namespace

Result<> World::start_recording() {
    return core_->report(__func__, start(*core_));
}

Result<Recording> World::stop_recording() {
    return core_->report(__func__, sinew::stop(*core_));
}

void WorldCore::record(AnyCall call) const {
    recorder->note_call(std::move(call), in_tick_callback);
}

std::vector<entry::BodyDigest> digest_moved_bodies(const WorldCore& core) {
    std::vector<entry::BodyDigest> digests;
    ContentHasher hasher;
    for (const std::uint32_t body : core.state.moved) {
        hasher.drop_pending();
        hasher(core.body_state(body));
        digests.push_back({body, static_cast<std::uint32_t>(hash_bytes(hasher.pending()))});
    }
    std::ranges::sort(digests);
    return digests;
}

void Recorder::note_call(AnyCall call, bool in_tick_callback) {
    data_.entries.emplace_back(entry::Call{std::move(call), in_tick_callback});
}

void Recorder::note_tick(const WorldCore& core, double dt, int collision_steps, int ticks_left) {
    std::ranges::sort(custom_, {},
                      [](const entry::CustomWrench& custom) { return std::pair(custom.generator, custom.body); });
    std::ranges::sort(contacts_, {}, &ContactChange::contact);
    contacts_.erase(std::ranges::unique(contacts_, {}, &ContactChange::contact).begin(), contacts_.end());
    data_.entries.emplace_back(entry::Tick{dt, collision_steps, ticks_left, std::exchange(custom_, {}),
                                           state_hash(core), digest_moved_bodies(core), std::exchange(contacts_, {})});
}

void Recorder::note_save(std::uint64_t serial) {
    save_of_serial_[serial] = saves_++;
    data_.entries.emplace_back(entry::Save{});
}

void Recorder::note_restore(const Snapshot& snapshot) {
    const std::uint64_t serial = SnapshotData::of(snapshot)->serial;
    if (const auto known = save_of_serial_.find(serial); known != save_of_serial_.end()) {
        data_.entries.emplace_back(entry::GoBack{known->second});
        return;
    }
    data_.entries.emplace_back(snapshot);
    // It is stored once, however often it is restored.
    note_save(serial);
}

} // namespace sinew
