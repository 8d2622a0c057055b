#pragma once

#include <sinew/shape.hpp>

#include <cstdint>
#include <vector>

// The collision filters of KHR_physics_rigid_bodies: two colliders meet only if each accepts the other's systems.

namespace sinew {

/// A CollisionFilter with its names as sorted hashes, for use inside a step.
class CompiledFilter {
public:
    explicit CompiledFilter(const CollisionFilter& filter);

    /// Null stands for a collider with no filter, which belongs to no system and accepts everything.
    static bool collide(const CompiledFilter* a, const CompiledFilter* b);

private:
    [[nodiscard]] bool accepts(const CompiledFilter* other) const;

    std::vector<std::uint64_t> systems_;
    std::optional<std::vector<std::uint64_t>> wanted_;
    std::vector<std::uint64_t> refused_;
};

} // namespace sinew
