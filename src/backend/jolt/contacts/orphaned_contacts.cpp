#include "orphaned_contacts.hpp"

#include "saving/byte_stream.hpp"

#include <algorithm>

namespace sinew::jolt {

void OrphanedContacts::before_step(JPH::PhysicsSystem& system, const BodyTable& bodies) {
    if (std::ranges::any_of(removed_, [&](std::uint32_t index) { return bodies.has(index); })) {
        std::vector<std::byte> bytes;
        ByteStream saved(bytes);
        system.SaveState(saved, JPH::EStateRecorderState::Contacts, this);
        ByteStream kept{std::span<const std::byte>(bytes)};
        system.RestoreState(kept);
    }
    forget();
}

} // namespace sinew::jolt
