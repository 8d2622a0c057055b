#include "checkpoint.hpp"

#include "saving/byte_stream.hpp"

namespace sinew::jolt {

void Checkpoint::begin(const JPH::PhysicsSystem& system) {
    ByteStream stream{std::span<std::byte>(before_)};
    system.SaveState(stream, JPH::EStateRecorderState::Global);
    awake_at_start_ = system.GetNumActiveBodies(JPH::EBodyType::RigidBody);
    taken_ = false;
}

void Checkpoint::take(const JPH::PhysicsSystem& system, const BodyTable& bodies) {
    entries_.clear();
    ByteStream stream(bytes_);
    for (const JPH::BodyID id : std::span(system.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody),
                                          system.GetNumActiveBodies(JPH::EBodyType::RigidBody))) {
        const BodyRecord& record = bodies.records[id.GetIndex()];
        const JPH::MotionProperties& motion = *record.body->GetMotionProperties();
        entries_.push_back({record.body, motion.GetLinearVelocity(), motion.GetAngularVelocity(),
                            static_cast<int>(motion.GetNumVelocityStepsOverride()), record.touches_dynamic,
                            record.has_contact});
        system.SaveBodyState(*record.body, stream);
    }
    system.SaveState(stream, JPH::EStateRecorderState::Contacts);
    stream.finish();
    taken_ = true;
}

void Checkpoint::rewind(JPH::PhysicsSystem& system, BodyTable& bodies, std::span<const std::uint32_t> awake) const {
    // A sweep may have woken more since the checkpoint. Those have not moved, and were still.
    for (const std::uint32_t index : awake) {
        BodyRecord& record = bodies.records[index];
        record.touches_dynamic = false;
        system.GetBodyInterfaceNoLock().DeactivateBody(record.body->GetID());
    }
    ByteStream stream{std::span<const std::byte>(bytes_)};
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        const BodyRecord& record = bodies.of(*entry.body);
        system.RestoreBodyState(*entry.body, stream);
        record.set_iterations(entry.iterations);
        record.touches_dynamic = entry.touches_dynamic;
        record.has_contact = entry.has_contact;
        if (i >= awake_at_start_) system.GetBodyInterfaceNoLock().DeactivateBody(entry.body->GetID());
    }
    system.RestoreState(stream);
    ByteStream before{std::span<const std::byte>(before_)};
    system.RestoreState(before);
}

void Checkpoint::restore_velocities() const {
    for (const Entry& entry : std::span(entries_.data(), awake_at_start_)) {
        entry.body->GetMotionProperties()->SetLinearVelocity(entry.linear);
        entry.body->GetMotionProperties()->SetAngularVelocity(entry.angular);
    }
}

} // namespace sinew::jolt
