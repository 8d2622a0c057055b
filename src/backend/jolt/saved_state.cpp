#include "saved_state.hpp"

#include "bodies.hpp"
#include "body_setup.hpp"
#include "failure.hpp"

namespace sinew::jolt {
namespace {

/// Raise this with any change to the bytes below, or to what a step does with them.
constexpr int layout = 1;

} // namespace

std::string_view state_version() {
    // The two options that change results: double precision, and determinism across platforms.
    static const std::string version =
        text("jolt {}.{}.{}, options {:x}, layout {}", JPH_VERSION_MAJOR, JPH_VERSION_MINOR, JPH_VERSION_PATCH,
             JPH_VERSION_FEATURE_BIT_1 | JPH_VERSION_FEATURE_BIT_2 << 1, layout);
    return version;
}

void save_body(Solver& solver, std::uint32_t index, backend::PrivateBytes& bytes) {
    solver.insert_waiting();
    ByteStream stream{std::span<std::byte>(bytes)};
    solver.system().SaveBodyState(*solver.bodies.records[index].body, stream);
    stream.Write(bool{solver.bodies.records[index].stacked});
}

void restore_body(Solver& solver, std::uint32_t index, const BodyState& state, const backend::PrivateBytes* bytes) {
    solver.insert_waiting();
    BodyRecord& record = solver.bodies.records[index];
    if (bytes != nullptr) {
        ByteStream stream{std::span<const std::byte>(*bytes)};
        solver.system().RestoreBodyState(*record.body, stream);
        record.stacked = stream.next<std::uint8_t>() != 0;
        return;
    }
    // It has just been added with this pose and these velocities, but a trigger added since may have woken it.
    if (state.asleep) return command_body(solver, index, backend::SetAwake{false});
    command_body(solver, index, backend::Push{.linear = state.force, .angular = state.torque, .wakes = false});
}

void save_shared(Solver& solver, const SkiddingStacks& skidding, std::vector<std::byte>& bytes) {
    ByteStream stream(bytes);
    stream.Write(solver.contacts.manifold_count.load());
    stream.Write(solver.contact_room());
    const std::span changed = solver.changed_bodies();
    stream.Write(static_cast<std::uint32_t>(changed.size()));
    for (const std::uint32_t index : changed) stream.Write(index);
    stream.Write(static_cast<std::uint32_t>(solver.bodies.earlier_velocities.size()));
    for (const auto& [index, velocity] : solver.bodies.earlier_velocities) {
        stream.Write(index);
        stream.Write(velocity);
    }
    skidding.save(solver.bodies, stream);
    solver.system().SaveState(stream, JPH::EStateRecorderState::Global | JPH::EStateRecorderState::Contacts);
    stream.finish();
}

Result<> restore_shared(Solver& solver, SkiddingStacks& skidding, std::span<const std::byte> bytes) {
    ByteStream stream(bytes);
    solver.insert_waiting();
    solver.contacts.manifold_count = stream.next<std::int64_t>();
    solver.reserve_contacts(stream.next<std::uint32_t>());

    solver.forget_changes();
    bool sound = true;
    for (std::uint32_t left = stream.next<std::uint32_t>(); left > 0 && sound; --left) {
        const std::uint32_t index = stream.next<std::uint32_t>();
        sound = !stream.IsFailed() && solver.bodies.has(index);
        if (sound) solver.mark_changed(index);
    }
    for (std::uint32_t left = stream.next<std::uint32_t>(); left > 0 && sound; --left) {
        const std::uint32_t index = stream.next<std::uint32_t>();
        sound = !stream.IsFailed() && solver.bodies.has(index);
        if (!sound) break;
        solver.bodies.earlier_velocities.emplace_back(index, stream.next<Velocity>());
        solver.bodies.records[index].steered = true;
    }
    if (sound && skidding.restore(solver.bodies, stream) && solver.system().RestoreState(stream) && !stream.IsFailed())
        return {};
    return fail(ErrorCode::BadFile, "Jolt cannot read its part of the snapshot");
}

} // namespace sinew::jolt
