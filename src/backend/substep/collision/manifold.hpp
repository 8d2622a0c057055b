#pragma once

#include "patch.hpp"

// A patch with what the solver needs of it and remembers of it. It is plain data, and goes into snapshots as it is.

namespace sinew::substep {

/// Vectors are along the world's axes. They stay as they were found for as long as the bodies barely move, while the
/// solver keeps the gaps up to date.
struct Manifold {
    enum Flag : std::uint8_t {
        Ghost = 1,   ///< It is on a seam, and pushes nothing.
        Dropped = 2, ///< It is a trigger's, or is over the capacity.
        Fresh = 4,   ///< The last step had nothing like it.
    };

    // Each of these is a vector, and a number that is named after the comma.
    Quad normal;                          ///< From a towards b, and the load in m/s^2: force over effective mass.
    std::array<Quad, most_points> points; ///< From a's centre of mass, and the gap.
    Quad apart;                           ///< From a's centre of mass to b's, and the rolling friction in m.
    Quad center;                          ///< Where friction acts, as the points, and the spinning friction in m.
    Quad friction_force;                  ///< On b, and the torque about the normal.
    Quad rolling_torque;                  ///< On b, and the inverse mass of b as a share of its own.
    Quad surface_velocity;                ///< Of b's surface less a's, and the same for spin about the normal.
    Quad impulse;                         ///< On b in this tick, and the part of it along the normal.
    Quad forces;                          ///< N along the normal, at each of the points.

    float static_friction = 0;
    float dynamic_friction = 0;
    float restitution = 0;
    float inverse_mass_scale_a = 1;

    Quad rotation_a; ///< When the points were found.
    Quad rotation_b;

    std::uint32_t a = none; ///< Dynamic, unless one of the two is a trigger.
    JPH::SubShapeID part_a;
    JPH::SubShapeID part_b;
    std::uint8_t count = 0;
    /// The steps for which it keeps its static friction, however fast it slips. Each in which it holds renews them.
    std::uint8_t grip = 0;
    std::uint16_t flags = 0;

    [[nodiscard]] std::span<const Quad> used_points() const { return std::span(points).first(count); }
    [[nodiscard]] bool pushes() const { return (flags & (Ghost | Dropped)) == 0; }
    [[nodiscard]] float least_gap() const {
        float least = points[0].w;
        for (const Quad& point : used_points()) least = std::min(least, point.w);
        return least;
    }
    void set(Flag flag, bool on) { flags = static_cast<std::uint16_t>(on ? flags | flag : flags & ~flag); }
    /// For when its bodies have been given a speed, so that a slip is not the give of the solver.
    void let_slide() { grip = 0; }
    void scale_forces(float share) {
        forces = forces.all() * share;
        friction_force = friction_force.all() * share;
        rolling_torque = Quad(rolling_torque.xyz() * share, rolling_torque.w);
    }
    /// Drops what warm starts it.
    void forget_forces() {
        forces = friction_force = {};
        rolling_torque = Quad(Vec3::sZero(), rolling_torque.w);
        normal.w = 0;
    }
};

static_assert(sizeof(Manifold) == 256, "a snapshot must hold no padding");

} // namespace sinew::substep
