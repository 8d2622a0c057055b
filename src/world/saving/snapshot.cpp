#include "capture.hpp"
#include "content_hasher.hpp"
#include "file_container.hpp"
#include "maths.hpp"
#include "platform/whole_file.hpp"
#include "snapshot_data.hpp"
#include "snapshot_file.hpp"
#include "v1/files.hpp"
#include "world_core.hpp"

// Snapshot, its comparison and its ring.

namespace sinew {
namespace {

BodyId handle_in(const SnapshotData& data, std::uint32_t index) {
    return {make_handle(data.globals.tag, data.bodies().slots[index].generation ^ data.globals.generation_mask, index)};
}

std::uint64_t content_of(const BodyConfig& config) {
    ContentHasher hasher;
    hasher(config);
    return hasher.digest();
}

std::optional<BodyDifference> difference(const SnapshotData& first, const SnapshotData& second, std::uint32_t index) {
    const BodyState& a = first.motions[index].state;
    const BodyState& b = second.motions[index].state;
    const BodyConfig& config_a = first.bodies().slots[index].value.config;
    const BodyConfig& config_b = second.bodies().slots[index].value.config;
    const bool other = a.asleep != b.asleep || a.force != b.force || a.torque != b.torque ||
                       (config_a != config_b && content_of(config_a) != content_of(config_b));
    if (!other && a.pose == b.pose && a.linear_velocity == b.linear_velocity &&
        a.angular_velocity == b.angular_velocity) {
        return std::nullopt;
    }
    const bool turned = a.pose.rotation != b.pose.rotation;
    return BodyDifference{
        .body = handle_in(first, index),
        .distance = glm::distance(a.pose.position, b.pose.position),
        .angle = turned ? glm::length(rotation_vector(b.pose.rotation * glm::conjugate(a.pose.rotation))) : 0,
        .linear_velocity_change = glm::distance(a.linear_velocity, b.linear_velocity),
        .angular_velocity_change = glm::distance(a.angular_velocity, b.angular_velocity),
        .other_change = other};
}

} // namespace

Result<Snapshot> World::snapshot() {
    Snapshot snapshot;
    SINEW_TRY(core_->report(__func__, capture(*core_, snapshot)));
    return snapshot;
}

Result<Restored> World::restore(const Snapshot& snapshot) {
    return core_->report(__func__, sinew::restore(*core_, snapshot));
}

std::uint64_t Snapshot::tick() const {
    return empty() ? 0 : data_->globals.clock.ticks;
}

double Snapshot::time() const {
    return empty() ? 0 : data_->globals.clock.time();
}

Result<std::vector<std::byte>> Snapshot::to_bytes() const {
    if (empty()) return named<std::vector<std::byte>>("Snapshot::to_bytes", bad_argument("the snapshot is empty"));
    return encode_file(FileKind::Snapshot, *this);
}

Result<Snapshot> Snapshot::from_bytes(std::span<const std::byte> bytes) {
    return named("Snapshot::from_bytes", decode_file(FileKind::Snapshot, bytes, v1::read_snapshot));
}

Result<> Snapshot::save(const std::filesystem::path& path) const {
    SINEW_LET(bytes, named("Snapshot::save", to_bytes()));
    return named("Snapshot::save", about_file(path, replace_file(path, bytes)));
}

Result<Snapshot> Snapshot::load(const std::filesystem::path& path) {
    SINEW_LET(bytes, named("Snapshot::load", about_file(path, load_file(path, FileKind::Snapshot))));
    return named("Snapshot::load", about_file(path, from_bytes(bytes)));
}

Result<std::vector<BodyDifference>> compare(const Snapshot& first, const Snapshot& second) {
    if (first.empty() || second.empty())
        return named<std::vector<BodyDifference>>("compare", bad_argument("a snapshot is empty"));
    const SnapshotData& a = *SnapshotData::of(first);
    const SnapshotData& b = *SnapshotData::of(second);
    std::vector<BodyDifference> differences;
    for (std::uint32_t index = 0; index < std::max(a.bodies().slots.size(), b.bodies().slots.size()); ++index) {
        const auto& in_a = a.bodies().slots[index];
        const auto& in_b = b.bodies().slots[index];
        if (!(in_a.alive && !a.is_level_body(index)) && !(in_b.alive && !b.is_level_body(index))) continue;
        if (in_a.alive && in_b.alive && in_a.generation == in_b.generation) {
            if (const auto found = difference(a, b, index)) differences.push_back(*found);
            continue;
        }
        if (in_a.alive) differences.push_back({handle_in(a, index), BodyDifference::Presence::OnlyFirst});
        if (in_b.alive) differences.push_back({handle_in(b, index), BodyDifference::Presence::OnlySecond});
    }
    return differences;
}

Result<> SnapshotRing::save(World& world) {
    WorldCore& core = WorldCore::of(world);
    if (slots_.empty()) return core.report<void>("SnapshotRing::save", bad_argument("the ring's capacity is 0"));
    std::size_t kept = count_;
    const auto is_rolled_back = [&](const Snapshot& held) {
        return held.tick() >= world.tick_count() ||
               (held.tick() > core.went_back.tick && SnapshotData::of(held)->serial < core.went_back.stamp);
    };
    while (kept > 0 && is_rolled_back(slots_[slot(kept - 1)])) --kept;
    SINEW_TRY(core.report("SnapshotRing::save", capture(core, slots_[slot(kept)])));
    if (kept == slots_.size()) oldest_ = slot(1);
    count_ = std::min(kept + 1, slots_.size());
    return {};
}

Result<> SnapshotRing::restore(World& world, std::uint64_t tick) const {
    WorldCore& core = WorldCore::of(world);
    SINEW_LET(snapshot, core.report("SnapshotRing::restore", at(tick)));
    SINEW_TRY(core.report("SnapshotRing::restore", sinew::restore(core, snapshot)));
    return {};
}

Result<Snapshot> SnapshotRing::at(std::uint64_t tick) const {
    for (std::size_t age = count_; age-- > 0;) {
        if (slots_[slot(age)].tick() == tick) return slots_[slot(age)];
    }
    const std::string held = count_ == 0 ? "none"
                                         : text("{} from tick {} to tick {}", count_, slots_[slot(0)].tick(),
                                                slots_[slot(count_ - 1)].tick());
    return named<Snapshot>("SnapshotRing::at",
                           fail(ErrorCode::NotFound, "the ring has no snapshot of tick {}; it holds {}", tick, held));
}

} // namespace sinew
