#pragma once

#include "lanes/wide_maths.hpp"

#include <sinew/settings.hpp>

#include <vector>

// The bodies of one group while it is solved, and their integration.

namespace sinew::substep {

/// A velocity, or a small move.
struct alignas(32) Motion {
    Quad linear;
    Quad angular;
};

struct WideMotion {
    Wide3 linear;
    Wide3 angular;
};

using Slots = Lanes<std::uint32_t>;

JPH_INLINE WideMotion gather_motions(const Motion* motions, const Slots& slots) {
    return {gather([&](std::size_t lane) -> const Quad& { return motions[slots[lane]].linear; }).xyz,
            gather([&](std::size_t lane) -> const Quad& { return motions[slots[lane]].angular; }).xyz};
}

JPH_INLINE void scatter_motions(const WideMotion& motion, Motion* motions, const Slots& slots, std::size_t count) {
    scatter(motion.linear, Wide{}, count, [&](std::size_t lane) -> Quad& { return motions[slots[lane]].linear; });
    scatter(motion.angular, Wide{}, count, [&](std::size_t lane) -> Quad& { return motions[slots[lane]].angular; });
}

/// How a body gives way, along the world's axes.
struct alignas(64) Posture {
    Quad rotation;
    Quad inverse_mass; ///< Along each axis, as some may be locked.
    Quad inertia_diagonal;
    Quad inertia_products; ///< xy, xz and yz.
};

struct WideMass {
    Wide3 inverse_mass;
    WideSymmetric inverse_inertia;
};

JPH_INLINE WideMass gather_masses(const Posture* postures, const Slots& slots) {
    const auto part = [&](Quad Posture::* member) SINEW_INLINE_LAMBDA {
        return gather([&](std::size_t lane) -> const Quad& { return postures[slots[lane]].*member; }).xyz;
    };
    const Wide3 products = part(&Posture::inertia_products);
    return {part(&Posture::inverse_mass), {part(&Posture::inertia_diagonal), products.x, products.y, products.z}};
}

/// One body, as a group takes it in.
struct BodyEntry {
    const JPH::Body* body;
    bool is_free;            ///< If not, it is a private copy of a static or kinematic body, and nothing moves it.
    float longest_lever = 0; ///< m^2, to any of its joints.
    Quad head_start{};       ///< m by which a bounce has moved it.
};

/// Bodies go by their slot, and are integrated in blocks of one for each lane.
class SolverBodies {
public:
    /// Returns the number of blocks.
    std::size_t resize(std::size_t count);
    void load(std::size_t block, std::span<const BodyEntry> entries, const PhysicsSettings& physics, float h);

    /// Gravity, forces and damping for one substep.
    void accelerate(std::size_t block);
    /// Moves the bodies by their velocities, taken as metres and radians.
    void displace(std::size_t block);
    /// Moves the bodies for one substep. Only joints need the inertia to follow the rotation.
    void advance(std::size_t block, const PhysicsSettings& physics, float h, bool update_postures);
    /// Leaves each body's last rotation in its posture.
    void finish(std::size_t block);

    std::vector<Motion> velocities;
    std::vector<Motion> travels; ///< Since the step began. The angular part is the sum of the small turns.
    std::vector<Posture> postures;

private:
    struct Block {
        WideMotion travel;
        WideQuad rotation;
        WideQuad principal_axes; ///< In the body's frame. Y has the middle moment.
        Wide3 inverse_moments;
        Wide3 free_turns; ///< 1 or 0 for each world axis.
        WideMask is_free;
        WideMask precesses;
    };

    void store_postures(std::size_t block);

    std::vector<Block> blocks_;
    std::vector<Motion> gains_; ///< Of velocity, in a substep.
    std::vector<Motion> kept_;  ///< The share of the velocity that damping leaves.
};

} // namespace sinew::substep
