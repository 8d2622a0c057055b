#pragma once

#include "calls.hpp"
#include "contacts/contact_change.hpp"

#include <sinew/recording.hpp>
#include <sinew/snapshot.hpp>

#include <unordered_map>

// What is behind a Recording, and what gathers it while a world runs.

namespace sinew {

namespace entry {

struct Call {
    AnyCall call{};
    bool in_tick_callback = false;
};

struct BodyDigest {
    std::uint32_t body = 0;
    std::uint32_t digest = 0;

    friend auto operator<=>(const BodyDigest&, const BodyDigest&) = default;
};

/// What a user's own generator returned, so that a replay needs none of the user's code.
struct CustomWrench {
    std::uint32_t generator = 0;
    std::uint32_t body = 0;
    Wrench wrench{};
};

struct Tick {
    double dt = 0;
    std::int32_t collision_steps = 1;
    std::int32_t ticks_left = 1;
    std::vector<CustomWrench> custom{}; ///< By generator, then body.
    std::uint64_t hash = 0;
    std::vector<BodyDigest> moved{};       ///< By body.
    std::vector<ContactChange> contacts{}; ///< By contact.
};

/// A snapshot that a later entry goes back to. Saves are numbered from 0 in the order of the recording.
struct Save {};
struct GoBack {
    std::uint32_t save = 0;
};

} // namespace entry

/// A Snapshot entry restores one that was not taken within the recording. The first entry is one.
/// Files hold the index of each alternative, so new ones go at the end.
using Entry = std::variant<Snapshot, entry::Call, entry::Tick, entry::Save, entry::GoBack>;

struct RecordingData {
    std::vector<Entry> entries;

    static const RecordingData* of(const Recording& recording) { return recording.data_.get(); }
    static Recording wrap(RecordingData data) {
        Recording recording;
        recording.data_ = std::make_shared<const RecordingData>(std::move(data));
        return recording;
    }
};

/// The state of each body that moved in the last tick.
std::vector<entry::BodyDigest> digest_moved_bodies(const WorldCore& core);

class Recorder {
public:
    explicit Recorder(const Snapshot& start) { data_.entries.emplace_back(start); }

    [[nodiscard]] std::size_t entry_bytes() const { return std::span(data_.entries).size_bytes(); }

    void note_call(AnyCall call, bool in_tick_callback);
    void note_custom(const entry::CustomWrench& custom) { custom_.push_back(custom); }
    void note_contact(const ContactChange& change) { contacts_.push_back(change); }
    /// Call once the tick has run, before any listener hears of it.
    void note_tick(const WorldCore& core, double dt, int collision_steps, int ticks_left);
    void note_save(std::uint64_t serial);
    [[nodiscard]] bool has_saved(std::uint64_t serial) const { return save_of_serial_.contains(serial); }
    void note_restore(const Snapshot& snapshot);

    Recording finish() { return RecordingData::wrap(std::move(data_)); }

private:
    RecordingData data_;
    std::vector<entry::CustomWrench> custom_;
    std::vector<ContactChange> contacts_;
    std::unordered_map<std::uint64_t, std::uint32_t> save_of_serial_;
    std::uint32_t saves_ = 0;
};

} // namespace sinew
