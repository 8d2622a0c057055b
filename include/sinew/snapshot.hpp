#pragma once

#include <sinew/error.hpp>
#include <sinew/handle.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

class World;
struct SnapshotData;

/// All of a world's simulation state at one moment, from World::snapshot. It is immutable, cheap to copy, safe on any
/// thread, and outlives its world. Snapshots of one world share whatever did not change between them.
class Snapshot {
public:
    /// Holds nothing, and cannot be restored or saved.
    Snapshot() = default;

    [[nodiscard]] bool empty() const { return data_ == nullptr; }
    [[nodiscard]] std::uint64_t tick() const;
    [[nodiscard]] double time() const;
    /// In order. A world other than the one that took it needs a level body for each to restore it.
    [[nodiscard]] std::vector<std::string> level_keys() const;

    /// The contents of a snapshot file, which needs nothing else to be restored. See docs/file-formats.md.
    [[nodiscard]] Result<std::vector<std::byte>> to_bytes() const;
    static Result<Snapshot> from_bytes(std::span<const std::byte> bytes);
    /// Replaces the file in one step, so a failure leaves what was there.
    Result<> save(const std::filesystem::path& path) const;
    static Result<Snapshot> load(const std::filesystem::path& path);

private:
    friend SnapshotData;
    std::shared_ptr<SnapshotData> data_;
};

// BEGIN generated from schema/ by ./dev generate: types snapshots
struct Restored {
    /// Whether the same calls will give the same bits as they did after the snapshot was taken. If it came from another
    /// backend, or another version of this one, the world is whole, but its solver starts cold.
    bool exact = true;
    std::string reason{}; ///< Why not.
};

/// How one body differs between two snapshots.
struct BodyDifference {
    enum class Presence : std::uint8_t { Both, OnlyFirst, OnlySecond };

    BodyId body{}; ///< Its handle in the first snapshot that has it.
    Presence presence = Presence::Both;
    float distance = 0;                ///< m.
    float angle = 0;                   ///< Radians.
    float linear_velocity_change = 0;  ///< m/s.
    float angular_velocity_change = 0; ///< rad/s.
    bool other_change = false;         ///< In sleep, in pending forces, or in a property such as shape or material.
};
// END generated

/// The bodies that differ, in order of index, but for level bodies. Two bodies are the same one if the same calls made
/// them.
Result<std::vector<BodyDifference>> compare(const Snapshot& first, const Snapshot& second);

// BEGIN generated from schema/ by ./dev generate: types differences
/// Where two snapshots first differ. The names of kinds and fields are for people, and may change.
struct SnapshotDifference {
    std::string kind{};        ///< Of object, such as "world", "body", "joint", "character" or "instance".
    std::uint32_t index = 0;   ///< That of its handle, in the first snapshot that has it.
    std::uint32_t game_id = 0; ///< 0 if it has none.
    std::string field{};       ///< Such as "pose.position.y", or "exists" if only one has the object.
    std::string first{};       ///< The value in the first snapshot, with numbers exact.
    std::string second{};
    std::string message{}; ///< All of that as one line, for a log.
};
// END generated

/// The first thing in which they differ, out of all that World::hash covers: the settings, and then bodies, joints,
/// forces and characters by index. They may come from different processes. For scenes, see first_scene_difference.
Result<std::optional<SnapshotDifference>> first_difference(const Snapshot& first, const Snapshot& second);

/// The last few snapshots of a world, by tick, for rollback netcode. Once full, it saves into the memory of the
/// oldest. For one thread at a time.
class SnapshotRing {
public:
    explicit SnapshotRing(std::size_t capacity) : slots_(capacity) {}

    /// Saves the world under its tick count. What was held for that tick or later is dropped: it is a future that has
    /// been rolled back.
    Result<> save(World& world);
    Result<> restore(World& world, std::uint64_t tick) const;
    /// The error names the ticks that are held.
    [[nodiscard]] Result<Snapshot> at(std::uint64_t tick) const;
    [[nodiscard]] std::size_t size() const { return count_; }

private:
    [[nodiscard]] std::size_t slot(std::size_t age) const { return (oldest_ + age) % slots_.size(); }

    std::vector<Snapshot> slots_;
    std::size_t oldest_ = 0;
    std::size_t count_ = 0;
};

/// Named snapshots, of which one may be active. For one thread at a time.
class Profiles {
public:
    /// Saves the world under a new name, and makes that the active profile.
    Result<> add(std::string name, World& world);
    /// Saves the world over a profile that exists.
    Result<> update(std::string_view name, World& world);
    Result<> rename(std::string_view name, std::string new_name);
    /// If it was active, none is afterwards.
    Result<> remove(std::string_view name);
    /// Restores the profile and makes it active. What the world had not saved is lost.
    Result<Restored> switch_to(std::string_view name, World& world);
    /// Restores the active profile. With none, it zeroes every body's velocities and pending forces.
    Result<Restored> reset(World& world) const;

    /// In the order added.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] const std::optional<std::string>& active() const { return active_; }
    [[nodiscard]] Result<Snapshot> find(std::string_view name) const;
    [[nodiscard]] Result<std::vector<BodyDifference>> compare(std::string_view first, std::string_view second) const;

    /// As for Snapshot. One file holds them all, and which is active.
    Result<> save(const std::filesystem::path& path) const;
    static Result<Profiles> load(const std::filesystem::path& path);

private:
    [[nodiscard]] Result<std::size_t> place_of(std::string_view name) const;
    [[nodiscard]] Result<> check_new_name(std::string_view name) const;

    std::vector<std::pair<std::string, Snapshot>> profiles_;
    std::optional<std::string> active_;
};

} // namespace sinew
