#include "saved_state.hpp"

#include "bodies/bodies.hpp"
#include "bodies/body_setup.hpp"
#include "checks.hpp"
#include "failure.hpp"
#include "internals/saved_bytes.hpp"

namespace sinew::jolt {
namespace {

/// Raise this with any change to the bytes below, or to what a step does with them.
constexpr int layout = 2;

/// A body's private bytes.
struct SavedBody {
    std::array<std::byte, saved_body_size> jolt{};
    std::uint8_t stacked = 0;
};

/// Leaves out the contacts of bodies that are gone, as a later body may get the same id.
class LiveContacts final : public JPH::StateRecorderFilter {
public:
    explicit LiveContacts(const Solver& solver) : solver_(solver) {}

    [[nodiscard]] bool ShouldRestoreContact(const JPH::BodyID& a, const JPH::BodyID& b) const override {
        return solver_.holds(a) && solver_.holds(b);
    }

private:
    const Solver& solver_;
};

std::unexpected<Error> too_many_contacts(const Solver& solver) {
    return fail(ErrorCode::LimitReached, "the snapshot has more contacts than the capacity.contacts of {}",
                solver.contact_capacity());
}

std::unexpected<Error> unreadable() {
    return fail(ErrorCode::BadFile, "Jolt cannot read its part of the snapshot");
}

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
    const BodyRecord& record = solver.bodies.records[index];
    SavedBody saved{.stacked = record.stacked};
    ByteStream stream{std::span<std::byte>(saved.jolt)};
    solver.system().SaveBodyState(*record.body, stream);
    backend::store_private(bytes, saved);
}

void restore_body(Solver& solver, std::uint32_t index, const BodyState& state, const backend::PrivateBytes* bytes) {
    solver.insert_waiting();
    BodyRecord& record = solver.bodies.records[index];
    if (bytes != nullptr) {
        const auto saved = backend::load_private<SavedBody>(*bytes);
        ByteStream stream{std::span<const std::byte>(saved.jolt)};
        solver.system().RestoreBodyState(*record.body, stream);
        record.stacked = saved.stacked != 0;
        return;
    }
    // It has just been added with this pose and these velocities, but a trigger added since may have woken it.
    if (state.asleep) return command_body(solver, index, backend::SetAwake{false});
    command_body(solver, index, backend::Push{.linear = state.force, .angular = state.torque, .wakes = false});
}

/// In order: the contact capacity, the changed bodies, the earlier velocities, the skidding stacks, and Jolt's globals
/// and contact cache.
void save_shared(Solver& solver, const SkiddingStacks& skidding, std::vector<std::byte>& bytes) {
    ByteStream stream(bytes);
    stream.Write(solver.contact_capacity());
    const std::span changed = solver.changed_bodies();
    stream.Write(static_cast<std::uint32_t>(changed.size()));
    for (const std::uint32_t index : changed) stream.Write(index);
    solver.bodies.drop_stale_velocities();
    stream.Write(static_cast<std::uint32_t>(solver.bodies.earlier_velocities.size()));
    for (const auto& [index, velocity] : solver.bodies.earlier_velocities) {
        stream.Write(index);
        stream.Write(velocity);
    }
    skidding.save(solver.bodies, stream);
    solver.system().SaveState(stream, JPH::EStateRecorderState::Global | JPH::EStateRecorderState::Contacts,
                              solver.orphaned.filter());
    stream.finish();
}

Result<> restore_shared(Solver& solver, SkiddingStacks& skidding, std::span<const std::byte> bytes, bool validate) {
    ByteStream stream(bytes);
    solver.insert_waiting();
    const auto capacity = stream.next<std::uint32_t>();

    solver.forget_changes();
    solver.forget_shortage();
    solver.orphaned.forget();
    bool valid = true;
    for (std::uint32_t left = stream.next<std::uint32_t>(); left > 0 && valid; --left) {
        const std::uint32_t index = stream.next<std::uint32_t>();
        valid = !stream.IsFailed() && solver.bodies.has(index);
        if (valid) solver.mark_changed(index);
    }
    for (std::uint32_t left = stream.next<std::uint32_t>(); left > 0 && valid; --left) {
        const std::uint32_t index = stream.next<std::uint32_t>();
        valid = !stream.IsFailed() && solver.bodies.has(index);
        if (!valid) break;
        const auto velocity = stream.next<Velocity>();
        valid = is_within(velocity.linear, 1e30F) && is_within(velocity.angular, 1e30F);
        solver.bodies.earlier_velocities.emplace_back(index, velocity);
        solver.bodies.records[index].steered = true;
    }
    if (!valid || !skidding.restore(solver.bodies, stream)) return unreadable();

    // Capacity is reserved for what is there, and never for what the bytes claim.
    if (validate || capacity > solver.contact_capacity()) {
        const std::optional needed = check_contacts(solver, stream.unread());
        if (!needed) return unreadable();
        solver.reserve_contacts(2 * *needed);
        if (*needed > solver.contact_capacity()) return too_many_contacts(solver);
    }
    const LiveContacts live(solver);
    if (solver.system().RestoreState(stream, validate ? &live : nullptr)) return {};
    return too_many_contacts(solver);
}

} // namespace sinew::jolt
