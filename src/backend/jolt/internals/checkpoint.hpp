#pragma once

#include "bodies/body_record.hpp"
#include "saved_bytes.hpp"

#include <Jolt/Physics/PhysicsSystem.h>

#include <cstddef>
#include <vector>

// Undoes one update. It relies on the order of Jolt's jobs, as relied_on.hpp lists.

namespace sinew::jolt {

/// Lets a collision step that overflowed the contact capacity be run again, at almost no cost to the steps that do not.
/// It is taken in mid-step, once the shortage is known: forces have then changed the velocities and contacts have
/// woken bodies, but nothing has moved and the last step's contacts are still there.
class Checkpoint {
public:
    /// Call before a step, with the system that is to take it.
    void begin(const JPH::PhysicsSystem& system);
    /// Call between finding the contacts and solving them.
    void take(const JPH::PhysicsSystem& system, const BodyTable& bodies);
    [[nodiscard]] bool taken() const { return taken_; }

    /// Undoes the step. `awake` lists every body that was awake at any time in it.
    void rewind(JPH::PhysicsSystem& system, BodyTable& bodies, std::span<const std::uint32_t> awake) const;
    /// Call in the second try, once forces have been applied: to velocities that already held them.
    void restore_velocities() const;

private:
    struct Entry {
        JPH::Body* body;
        JPH::Vec3 linear;
        JPH::Vec3 angular;
        int iterations;
        bool touches_dynamic;
        bool has_contact;
    };

    SavedGlobals before_{}; ///< What Jolt keeps of the last step besides its contacts.
    JPH::uint awake_at_start_ = 0;
    bool taken_ = false;
    JPH::Array<Entry> entries_; ///< Those that began awake come first.
    std::vector<std::byte> bytes_;
};

} // namespace sinew::jolt
