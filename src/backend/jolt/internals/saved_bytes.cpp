#include "saved_bytes.hpp"

#include "saving/byte_stream.hpp"
#include "shapes/part_ids.hpp"

#include <algorithm>

namespace sinew::jolt {
namespace {

/// Far beyond what a step leaves, and small enough that Jolt can compute with them. NaN is within no limit.
constexpr float largest_saved_length = 1e13F;
constexpr float largest_saved_value = 1e30F;

bool next_are_within(ByteStream& stream, int count, float limit) {
    bool within = true;
    for (int i = 0; i < count; ++i) within &= std::abs(stream.next<float>()) <= limit;
    return within;
}

/// A cached contact on a part that is not there would be looked up out of bounds, so the cache is dropped for that
/// body.
void check_part(Solver& solver, PartIds& parts, JPH::BodyID id, JPH::SubShapeID part) {
    if (!solver.holds(id)) return;
    const BodyRecord& record = solver.bodies.records[id.GetIndex()];
    if (!record.changed && !parts.has(record, part)) solver.mark_changed(id.GetIndex());
}

/// Its key, its count of points and its normal, and for each point two positions and three impulses.
bool check_manifold(Solver& solver, PartIds& parts, std::array<JPH::BodyID, 2> pair, ByteStream& stream) {
    const auto key = stream.next<JPH::SubShapeIDPair>();
    const int points = stream.next<JPH::uint16>();
    if (key.GetBody1ID() != pair[0] || key.GetBody2ID() != pair[1] || points < 1 || points > 4) return false;
    check_part(solver, parts, pair[0], key.GetSubShapeID1());
    check_part(solver, parts, pair[1], key.GetSubShapeID2());
    bool valid = next_are_within(stream, 3, 2);
    for (int i = 0; i < points; ++i) {
        valid = valid && next_are_within(stream, 6, largest_saved_length) && next_are_within(stream, 3, FLT_MAX);
    }
    return valid;
}

} // namespace

bool limit_warm_start(JPH::PhysicsSystem& system, float dt) {
    // The most that an impulse is scaled up by. The stored length of the last step is raised to hold it to that.
    constexpr float largest_ratio = 4;
    constexpr std::size_t offset = sizeof(JPH::EStateRecorderState);
    SavedGlobals globals{};
    ByteStream saved{std::span<std::byte>(globals)};
    system.SaveState(saved, JPH::EStateRecorderState::Global);
    float last_dt = 0;
    std::memcpy(&last_dt, &globals[offset], sizeof last_dt);
    if (last_dt == 0 || dt <= largest_ratio * last_dt) return false;
    last_dt = dt / largest_ratio;
    std::memcpy(&globals[offset], &last_dt, sizeof last_dt);
    ByteStream changed{std::span<const std::byte>(globals)};
    system.RestoreState(changed);
    return true;
}

bool is_valid_body(const JPH::Body& body, const BodyState& state, const backend::PrivateBytes& bytes) {
    ByteStream stream{std::span<const std::byte>(bytes)};
    const auto awake = stream.next<std::uint8_t>();
    if (awake != (body.IsStatic() || state.asleep ? 0 : 1)) return false;

    // The body has just been added at the snapshot's pose, so only rounding can set the two apart.
    const auto center = stream.next<JPH::RVec3>();
    const auto rotation = stream.next<JPH::Quat>();
    const double size = body.GetPosition().Length() + body.GetShape()->GetCenterOfMass().Length() + 1;
    if (!((center - body.GetCenterOfMassPosition()).Length() <= 1e-4 * size)) return false;
    if (!((rotation - body.GetRotation()).Length() <= 1e-4F)) return false;

    // Velocities, forces, and then the spheres and the timer by which Jolt judges rest.
    if (!next_are_within(stream, 12, largest_saved_value)) return false;
#ifdef JPH_DOUBLE_PRECISION
    stream.next<JPH::Double3>();
#endif
    return next_are_within(stream, 13, largest_saved_value) && stream.next<std::uint8_t>() <= 1;
}

std::optional<std::int64_t> check_contacts(Solver& solver, std::span<const std::byte> bytes) {
    ByteStream stream(bytes);
    using enum JPH::EStateRecorderState;
    if (stream.next<JPH::EStateRecorderState>() != (Global | Contacts)) return {};
    const auto last_dt = stream.next<float>();
    if (!(last_dt >= 0 && last_dt <= 1e6F) || stream.next<JPH::Vec3>() != solver.system().GetGravity()) return {};

    PartIds parts;
    std::int64_t manifolds = 0;
    // Each pair has its two ids, its relative position and rotation, and its manifolds. The keys of swept contacts
    // follow.
    const auto pairs = stream.next<std::uint32_t>();
    for (std::uint32_t done = 0; done < pairs; ++done) {
        const auto pair = stream.next<std::array<JPH::BodyID, 2>>();
        if (!(pair[0] < pair[1]) || !next_are_within(stream, 6, largest_saved_length)) return {};
        for (auto left = stream.next<std::uint32_t>(); left > 0; --left, ++manifolds) {
            if (!check_manifold(solver, parts, pair, stream)) return {};
        }
    }
    std::int64_t swept = 0;
    for (auto left = stream.next<std::uint32_t>(); left > 0 && !stream.IsFailed(); --left, ++swept) {
        stream.next<JPH::SubShapeIDPair>();
    }
    if (stream.IsFailed()) return {};
    return std::max(manifolds, (pairs + swept) / pairs_per_contact);
}

} // namespace sinew::jolt
