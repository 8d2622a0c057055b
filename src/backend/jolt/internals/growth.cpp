#include "growth.hpp"

#include "internals/private_members.hpp"
#include "saving/byte_stream.hpp"

#include <memory>

namespace sinew::geometry {
SINEW_PRIVATE_MEMBER(contact_manager, JPH::PhysicsSystem, mContactManager)
} // namespace sinew::geometry

namespace sinew::jolt {

void grow_contact_room(JPH::PhysicsSystem& system, std::uint32_t pairs, std::uint32_t contacts) {
    std::vector<std::byte> bytes;
    ByteStream saved(bytes);
    system.SaveState(saved, JPH::EStateRecorderState::Contacts);
    JPH::ContactListener* const listener = system.GetContactListener();
    const auto friction = system.GetCombineFriction();
    const auto restitution = system.GetCombineRestitution();

    JPH::ContactConstraintManager& manager = geometry::contact_manager(system);
    std::destroy_at(&manager);
    ::new (&manager) JPH::ContactConstraintManager(system.GetPhysicsSettings());
    manager.Init(pairs, contacts);

    system.SetContactListener(listener);
    system.SetCombineFriction(friction);
    system.SetCombineRestitution(restitution);
    ByteStream restored{std::span<const std::byte>(bytes)};
    system.RestoreState(restored);
}

} // namespace sinew::jolt
