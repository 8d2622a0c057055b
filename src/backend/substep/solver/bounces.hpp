#pragma once

#include "collision/contact_graph.hpp"

// Impacts with restitution, before the substeps. They are taken one pair at a time, and each passes on to what its
// bodies touch, as the wave in a Newton's cradle does. Each is a compression to rest and an expansion by the
// restitution times those impulses (Poisson's law), and none may add energy.

namespace sinew::substep {

class Bounces {
public:
    /// Changes the bodies' velocities, and gives each the head start that puts its bounce at the time of the touch.
    void run(BodyTable& bodies, std::span<Pair* const> touching, const PhysicsSettings& physics, float dt, float h);
    /// For pairs that touch now, at the end of a step. Every approach is stopped, whether or not it bounces.
    void strike(BodyTable& bodies, std::span<Pair* const> touching, const PhysicsSettings& physics);

private:
    struct Side {
        Side(const BodyRecord& record, float inverse_mass_scale);
        void push(Vec3Arg impulse, Vec3Arg lever);

        Vec3 linear;
        Vec3 angular;
        Vec3 inverse_mass = Vec3::sZero();
        Mat44 inverse_inertia = Mat44::sZero();
    };

    struct Point {
        Manifold* manifold;
        Vec3 normal;
        Vec3 lever_a;
        Vec3 lever_b;
        Vec3 ground_velocity; ///< Of b, if that is not dynamic, and of the surfaces.
        float restitution;
        float mass = 0;
        float impulse = 0;
        Vec3 friction = Vec3::sZero();
        Vec3 total = Vec3::sZero();
        Vec3 first_velocity = Vec3::sZero();
    };

    void work_off_queue(BodyTable& bodies, std::span<Pair* const> touching, const PhysicsSettings& physics);
    /// Returns whether it bounced.
    bool bounce(std::uint32_t number);
    /// The time at which the first of them touches, if any approaches fast enough to bounce.
    std::optional<float> collect_points(const Pair& pair, const BodyRecord& a, const BodyRecord& b);
    void compress(Side& a, Side& b);
    void expand(Side& a, Side& b);
    void rub(Point& point, Side& a, Side& b) const;
    void finish(const BodyRecord& body, Vec3Arg linear, Vec3Arg angular, float time, std::uint32_t number);
    [[nodiscard]] Vec3 gravity_on(const BodyRecord& body) const;
    static Vec3 velocity_at(const Point& point, const Side& a, const Side& b);

    BodyTable* bodies_ = nullptr;
    std::span<Pair* const> touching_;
    const PhysicsSettings* physics_ = nullptr;
    float dt_ = 0; ///< 0 in a strike.
    float h_ = 0;
    ContactGraph graph_;
    std::vector<std::uint32_t> queue_;
    std::vector<std::uint8_t> bounce_counts_;
    std::vector<Point> points_;
};

} // namespace sinew::substep
