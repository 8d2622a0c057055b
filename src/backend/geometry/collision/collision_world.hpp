#pragma once

#include "collider.hpp"
#include "collision_rules.hpp"

#include <Jolt/Physics/PhysicsSystem.h>

#include <concepts>
#include <cstddef>
#include <span>

// All that queries and characters ask of a solver. A solver that owns its bodies' motion keeps a JPH::Body as a proxy
// for each. Before it makes this view, it brings their poses, velocities, bounds and sleep up to date.

namespace sinew::geometry {

/// A solver's array of records, seen as their colliders. It is a strided view, so that a look-up is no call and the
/// solver's own data stays in the same cache line.
class Colliders {
public:
    template <std::derived_from<Collider> Record>
    explicit Colliders(std::span<const Record> records)
        : first_(reinterpret_cast<const std::byte*>(static_cast<const Collider*>(records.data()))),
          stride_(sizeof(Record)) {}

    const Collider& operator[](std::uint32_t index) const {
        return *reinterpret_cast<const Collider*>(first_ + index * stride_);
    }
    [[nodiscard]] const Collider& of(const JPH::Body& body) const { return (*this)[index_of(body)]; }

private:
    const std::byte* first_;
    std::size_t stride_;
};

/// A view, made for one call. It is valid until a body is added.
struct CollisionWorld {
    /// Serves only as the container of the bodies and their broad phase, and need never be stepped. It is set up with
    /// the layers of collision_rules.hpp, and the index in each BodyID is the body's own.
    JPH::PhysicsSystem& system;
    Colliders colliders;
    const backend::Config& config;
    const LayersInTrees& layers;
};

} // namespace sinew::geometry
